import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { isRunning, gameView } from '#recognizer/rules/room/play.ts';
import { viewFor } from '#recognizer/rules/room/updates.ts';
import { sum } from '#lib/list.ts';
import { builtIn } from '#decks/rules/recipe.ts';
import { find, scores, simulate } from './simulation.ts';

const SEED = Number(process.env.SEED ?? 21);
const RUNS = Number(process.env.RUNS ?? 60);

const hostOf = (sim) => sim.devices.findLast(({ id, socket }) => socket && id === sim.room?.hostId);

const isListening = ({ socket, isAsleep }) => socket && !isAsleep;

/** A device shows no cards before their time. */
function claim(sim, device, ms) {
  if (!device.view?.game || sim.now < device.view.game.round.turnsAt) return;
  const move = find(device, ms);
  if (move) device.moves = [...(device.moves ?? []), move];
  device.send(move);
}

const setupFor = (n) => ({ kind: n % 2 ? 'race' : 'first', deck: builtIn(n % 3 ? 8 : 3) });
const someApplicant = (sim) => sim.room.applicants[0]?.id ?? 0;

/** Every socket goes, and the room is read back from storage, as on Cloudflare. */
function restart(sim) {
  for (const device of sim.devices) device.drop();
  sim.room &&= JSON.parse(JSON.stringify(sim.room));
}

/** What may happen, each with its weight. `n` is any number, to choose by. */
const BLOWS = {
  join: [2, (sim, _, n) => sim.hello('join', `P${sim.devices.length}`, { tripMs: n % 800 })],
  askForSeat: [1, (sim, { name }) => sim.hello('join', name, { key: `key ${sim.devices.length}` })],
  admit: [4, (sim) => hostOf(sim)?.send({ type: 'admit', id: someApplicant(sim) })],
  drop: [2, (_, device) => device.drop()],
  dropHost: [1, (sim) => hostOf(sim)?.drop()],
  sleep: [1, (_, device) => (device.isAsleep = true)],
  return: [8, (_, device) => device.connect()],
  leave: [1, (_, device) => device.send({ type: 'leave' })],
  claim: [40, claim],
  slip: [3, (_, device) => device.slip()],
  repeat: [8, (_, { moves, send }, n) => moves && send(moves.at(-1 - (n % moves.length)))],
  start: [5, (sim, _, n) => hostOf(sim)?.start(setupFor(n), n)],
  anyStart: [5, (_, device, n) => device.start(setupFor(n), n)],
  end: [2, (_, device) => device.send({ type: 'end' })],
  lobby: [1, (_, device) => device.send({ type: 'lobby' })],
  remove: [2, (_, device, n) => device.send({ type: 'remove', id: n % 6 })],
  seize: [
    1,
    (sim, device) =>
      device.id !== sim.room.hostId && device.send({ type: 'promote', id: device.id }),
  ],
  display: [1, (_, device, n) => device.send({ type: 'display', isDisplay: n % 2 > 0 })],
  teams: [2, (sim, _, n) => hostOf(sim)?.send({ type: 'teams', count: [0, 2, 3][n % 3], seed: n })],
  team: [1, (_, device, n) => device.send({ type: 'team', id: n % 5, team: n % 4 })],
  restart: [1, restart],
  pause: [25, (sim, _, n) => sim.wait(n)],
  lull: [2, (sim) => sim.wait(31_000)],
};

const blow = fc.tuple(
  fc.constantFrom(...Object.entries(BLOWS).flatMap(([name, [weight]]) => Array(weight).fill(name))),
  fc.nat(99),
  fc.noBias(fc.nat(3000)),
);

const blows = fc.array(blow, { minLength: 60, maxLength: 200, size: 'max' });

function expectAgreement(sim) {
  const { members, teamCount } = sim.room;
  for (const { team, isDisplay } of members)
    expect(isDisplay || teamCount === 0 ? team === undefined : team < teamCount).toBe(true);
  for (const device of sim.devices.filter(isListening)) {
    if (!device.view || !sim.room.members.some(({ key }) => key === device.key)) continue;
    expect(device.view).toEqual({
      ...viewFor(sim.room, device.id, device.view.now),
      // The room forgets these without a word.
      unsaved: device.view.unsaved,
    });
    expect(device.setup).toEqual(sim.room.setup);
  }
}

/** Every device was told the same taker for a pair, who had claimed that very pair. */
function expectEachPointOnce(sim) {
  const takers = new Map();
  const games = sim.devices.flatMap(({ heard }) => heard.flatMap(({ view }) => view?.game ?? []));
  for (const { number, round, players } of games.filter((game) => game.round.shared?.point)) {
    const { seat, symbol } = round.shared.point;
    const [pair, { id }] = [`${number} ${round.number}`, players[seat]];
    expect(takers.get(pair) ?? id).toBe(id);
    takers.set(pair, id);
    expect(
      sim.devices.flatMap((device) => (device.id === id && device.moves) || []),
    ).toContainEqual(
      expect.objectContaining({ game: number, round: round.number - 1, symbols: [symbol] }),
    );
    expect(sum(players.map(({ score }) => score))).toBe(round.number);
  }
  return takers.size;
}

function playOut(sim) {
  for (let turn = 0; isRunning(sim.room.game) && turn < 60; turn++) {
    sim.wait(3000);
    for (const device of sim.devices) claim(sim, device, 10_000 + turn);
    sim.wait(600);
  }
  expect(isRunning(sim.room.game)).toBe(false);
}

it('gives each point once, shows everybody the same table, and is never stuck', () => {
  let points = 0;
  fc.assert(
    fc.property(blows, (all) => {
      const sim = simulate();
      sim.open({ Ann: 0, Bo: 50, Cy: 400 });
      for (const [name, who, n] of all) {
        BLOWS[name][1](sim, sim.devices[who % sim.devices.length], n);
        if (!sim.room) return;
        expectAgreement(sim);
      }
      points += expectEachPointOnce(sim);

      // Whatever happened, those who come back can finish the game and play another.
      for (const device of sim.devices) device.connect();
      sim.hello('join', 'Last');
      BLOWS.admit[1](sim);
      playOut(sim);
      hostOf(sim).start();
      playOut(sim);
      expect(Math.max(...scores(hostOf(sim)))).toBe(5);
      expectAgreement(sim);

      // The next ping tells the room that its host has the last point.
      sim.wait(4000);
      for (const device of sim.devices) device.isAsleep = true;
      sim.wait(10 * 60_000 + 10_000);
      expect(sim.room).toBeUndefined();
    }),
    { seed: SEED, numRuns: RUNS },
  );
  // The storm must not be so wild that nothing is played.
  expect(points).toBeGreaterThan(RUNS);
});

/** The finds and wrong presses of each player who has any, by game and player. */
function tally(games, playersOf) {
  const entries = games.flatMap((game) =>
    playersOf(game).map(({ id, score, finds = score, wrongPresses }) => [
      `${game.number} ${id}`,
      [finds, wrongPresses],
    ]),
  );
  return Object.fromEntries(entries.filter(([, counts]) => sum(counts) > 0));
}

it('has every accepted find in the opener’s report, and the opener as host, whenever present', () => {
  let [finds, gamesWithoutHost] = [0, 0];
  fc.assert(
    fc.property(blows, (all) => {
      const sim = simulate();
      const [opener] = sim.open({ Ann: 0, Bo: 50, Cy: 400, Di: 0 });
      // Read from the room's own state after every event, not from what it sends.
      const accepted = new Map();
      sim.onStep = () => {
        const game = sim.room?.game;
        if (!game) return;
        if (!accepted.has(game.number) && !isListening(opener)) gamesWithoutHost++;
        accepted.set(game.number, gameView(sim.room, game));
      };
      // This holds at every moment, so a server that stops and forgets the room takes nothing.
      function expectWholeReport() {
        expect([opener.view.hostId, opener.view.standInId]).toEqual([opener.id, null]);
        expect(tally(opener.report, (game) => game.scores)).toEqual(
          tally([...accepted.values()], (game) => game.players),
        );
      }
      for (const [name, who, n] of all) {
        BLOWS[name][1](sim, sim.devices[who % sim.devices.length], n);
        if (!sim.room) return;
        if (isListening(opener)) expectWholeReport();
      }
      opener.connect();
      expectWholeReport();
      finds += sum(opener.report.flatMap((game) => game.scores.map((score) => score.finds)));
    }),
    { seed: SEED, numRuns: 3 * RUNS },
  );
  if (process.env.RUNS) console.log({ finds, gamesWithoutHost });
  expect(finds).toBeGreaterThan(6 * RUNS);
  expect(gamesWithoutHost).toBeGreaterThan(0);
});
