// `GAMES=4000` prints how often each team wins.
import { expect, it } from 'vitest';
import { playerRows } from '#recognizer/rules/report.ts';
import { teamsOf } from '#recognizer/rules/room/results.ts';
import { range, sum } from '#lib/list.ts';
import { seeded } from '#lib/random.ts';
import { simulate } from './simulation.ts';

const teams = ({ view }) => view.members.map(({ team }) => team);
const table = ({ view }) =>
  teamsOf(view.game).map(
    ({ place, team, points, size }) => `${place}. team ${team}: ${points}/${size}`,
  );
const draw = (host, count, seed = 1) => host.send({ type: 'teams', count, seed });

/** A room whose players are in these teams, the first as host. */
function openWith(byPlayer) {
  const sim = simulate();
  const devices = sim.open(Object.fromEntries(byPlayer.map((_, n) => [`P${n}`, 0])));
  draw(devices[0], Math.max(...byPlayer) + 1);
  devices.forEach(({ id }, n) => devices[0].send({ type: 'team', id, team: byPlayer[n] }));
  return [sim, ...devices];
}

function takePoints(sim, ...finders) {
  for (const finder of finders) {
    sim.wait(3000);
    finder.find(500);
  }
  sim.wait(600);
}

it('draws teams that are even with and without those who are away, and none for a display', () => {
  const sim = simulate();
  const [host, ...others] = sim.open(Object.fromEntries(range(9).map((n) => [`P${n}`, 0])));
  host.send({ type: 'display', isDisplay: true });
  others.slice(0, 2).forEach((device) => device.drop());
  const draws = range(10).map((seed) => {
    draw(host, 3, seed);
    const [display, ...players] = teams(host);
    expect([display, players.toSorted(), players.slice(2).sort()]).toEqual([
      undefined,
      [0, 0, 0, 1, 1, 1, 2, 2],
      [0, 0, 1, 1, 2, 2],
    ]);
    return players.join();
  });
  expect(new Set(draws).size).toBeGreaterThan(7);

  host.send({ type: 'team', id: host.id, team: 0 });
  expect(teams(host)[0]).toBeUndefined();
  host.send({ type: 'display', isDisplay: false });
  expect(teams(host)[0]).toBe(2);
});

it('changes no team during a game, and no result after it', () => {
  const [sim, ann, bo] = openWith([0, 0, 1]);
  ann.start();
  takePoints(sim, bo);
  draw(ann, 0);
  ann.send({ type: 'team', id: bo.id, team: 1 });
  expect(teams(bo)).toEqual([0, 0, 1]);
  ann.send({ type: 'end' });
  draw(ann, 0);
  expect(table(bo)).toEqual(['1. team 0: 1/2', '2. team 1: 0/1']);
  ann.start();
  expect([table(bo), bo.view.members.map(({ wins }) => wins)]).toEqual([[], [1, 1, 0]]);
});

it('counts a leaver, but nobody who is absent, late or removed', () => {
  const [sim, ann, leaver, absent, removed, bo] = openWith([0, 0, 0, 1, 1]);
  absent.drop();
  ann.start();
  takePoints(sim, leaver, leaver, removed, removed, bo);
  leaver.send({ type: 'leave' });
  sim.hello('join', 'Late');
  expect(table(bo)).toEqual(['1. team 1: 3/2', '2. team 0: 2/2']);
  ann.send({ type: 'remove', id: removed.id });
  ann.send({ type: 'end' });
  expect(table(bo)).toEqual(['1. team 0: 2/2', '1. team 1: 1/1']);
});

it('gives a race’s points by place, also to those who have not finished', () => {
  const [sim, ann, bo, cy, di] = openWith([0, 0, 1, 1, 1]);
  ann.start({ kind: 'race' });
  sim.wait(3000);
  for (const [racer, finds, ms] of [
    [cy, 9, 8000],
    [ann, 9, 9000],
    [di, 4, 0],
    [bo, 3, 0],
  ])
    range(finds).forEach(() => racer.find(ms));
  ann.send({ type: 'end' });
  expect(table(bo)).toEqual(['1. team 0: 6/2', '2. team 1: 8/3']);
});

it('gives the same wins in the report as in the lobby', () => {
  const [sim, ann, bo, cy] = openWith([0, 1, 1, 0, 0]);
  ann.start();
  takePoints(sim, ann, ann, ann, ann, bo, bo, cy);
  ann.send({ type: 'end' });
  const rows = playerRows({ games: ann.report }).sort((a, b) => a.id - b.id);
  for (const list of [rows, ann.view.members])
    expect(list.map(({ wins }) => wins)).toEqual([0, 1, 1, 0, 0]);
});

it('knows that teams were made by hand, until they are drawn again', () => {
  const [ann] = simulate().open({ Ann: 0, Bo: 0, Cy: 0 });
  draw(ann, 2);
  const [own] = teams(ann);
  const afterMove = (team) => {
    ann.send({ type: 'team', id: ann.id, team });
    return ann.view.hasTeamsByHand;
  };
  expect([afterMove(own), afterMove(1 - own)]).toEqual([false, true]);
  draw(ann, 2);
  expect(ann.view.hasTeamsByHand).toBe(false);
});

const GAMES = Number(process.env.GAMES ?? 500);

/** How equal players end a game. A find takes about two seconds, and now and then far longer. */
const PLAYED = {
  first(count, findMs) {
    const scores = range(count).map(() => 0);
    while (!scores.includes(5)) {
      const times = scores.map(findMs);
      scores[times.indexOf(Math.min(...times))]++;
    }
    return scores.map((score) => ({ score, timeMs: null }));
  },
  race: (count, findMs) =>
    range(count).map(() => ({ score: 9, timeMs: sum(range(9).map(findMs)) })),
};

// prettier-ignore
const SIZES = [[1, 2], [1, 5], [2, 3], [3, 9], [14, 15], [1, 2, 2], [1, 5, 5], [2, 4, 6], [4, 4, 5, 5, 5, 5]];

it.each(Object.keys(PLAYED))(
  'in %s, unequal teams of equal players win about equally often',
  (kind) => {
    for (const sizes of SIZES) {
      const byPlayer = sizes.flatMap((size, team) => range(size).map(() => team));
      const random = seeded(byPlayer.length);
      const findMs = () => 700 - 1300 * Math.log(1 - random());
      const [shares, beaten] = [sizes.map(() => 0), sizes.map(() => 0)];
      for (let game = 0; game < GAMES; game++) {
        const players = PLAYED[kind](byPlayer.length, findMs).map((one, n) => ({
          ...one,
          role: 'playing',
          team: byPlayer[n],
        }));
        const results = teamsOf({ kind, players });
        const best = results.filter(({ place }) => place === 1);
        for (const { team, score } of results) {
          const lead = sum(results.map((other) => Math.sign(score - other.score)));
          beaten[team] += lead / (sizes.length - 1) / GAMES;
        }
        for (const { team } of best) shares[team] += 1 / best.length / GAMES;
      }
      if (process.env.GAMES)
        console.log(kind, sizes.join(), shares.map((share) => Math.round(100 * share)).join());
      for (const share of shares) expect(Math.abs(share - 1 / sizes.length)).toBeLessThan(0.11);
      // In a race a team of any size beats another as often as it loses to it.
      if (kind === 'race') for (const lead of beaten) expect(Math.abs(lead)).toBeLessThan(0.11);
    }
  },
);
