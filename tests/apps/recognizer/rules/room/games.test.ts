import { describe, expect, it } from 'vitest';
import { DEAL_VERSION } from '../../../../../src/apps/recognizer/rules/deal.ts';
import { COUNTDOWN_MS, REVEAL_MS } from '../../../../../src/apps/recognizer/rules/room/limits.ts';
import { PROTOCOL } from '../../../../../src/apps/recognizer/rules/room/protocol.ts';
import { range } from '../../../../../src/lib/list.ts';
import { answerSeenBy, moveOf, simulate } from './simulation.ts';

function playing(trips, setup) {
  const sim = simulate();
  const devices = sim.open(trips);
  devices[0].start(setup);
  sim.wait(COUNTDOWN_MS);
  return [sim, ...devices];
}

const scores = ({ view }) => view.game.lanes.map(({ score }) => score);
const places = ({ view }) => view.result.placings.map(({ name, place }) => `${place} ${name}`);

it('changes its protocol with the deal, since each device lays out the cards', () => {
  expect([PROTOCOL, DEAL_VERSION]).toEqual([1, 2]);
});

describe('first to find', () => {
  it('waits for the slowest round trip, and gives the point to the quicker finger', () => {
    const [sim, ann, bo] = playing({ Ann: 10, Bo: 400, Cy: 400 });
    const symbol = answerSeenBy(ann);
    ann.find(1000);
    sim.wait(399);
    bo.find(900);
    expect(scores(ann)).toEqual([0, 0, 0]);
    sim.wait(1);
    expect(scores(ann)).toEqual([0, 1, 0]);
    expect(ann.view.game).toMatchObject({
      turnsInMs: REVEAL_MS,
      table: { step: 1, point: { id: bo.id, symbol, ms: 900 } },
    });
  });

  it('waits 600 ms at most, and not at all for one who is away or only watching', () => {
    const [sim, ann, bo] = playing({ Ann: 10, Bo: 900 });
    ann.find(1000);
    sim.wait(600);
    expect(scores(ann)).toEqual([1, 0]);
    bo.drop();
    const cy = sim.hello('join', 'Cy', { tripMs: 500 });
    sim.wait(REVEAL_MS);
    cy.find(1);
    ann.find(1000);
    expect(scores(cy)).toEqual([2, 0]);
  });

  it('takes no claim that is early, late, repeated, or made within a second of a wrong press', () => {
    const [sim, ann, bo] = playing({ Ann: 0, Bo: 0 });
    const late = moveOf(bo, 1);
    ann.find(500, 'no such symbol');
    ann.find(1499);
    sim.wait(10);
    expect(scores(ann)).toEqual([0, 0]);
    const claim = moveOf(ann, 1500);
    for (const move of [claim, claim]) ann.send(move);
    sim.wait(10);
    bo.find(1);
    sim.wait(REVEAL_MS);
    bo.send(late);
    sim.wait(1000);
    expect(scores(ann)).toEqual([1, 0]);
  });

  it('adds up wins over games, with an own deck, and lets a latecomer into the next', () => {
    const deck = { name: 'Sums', items: range(7).map((n) => [`${n} + 10`, `${n + 10}`]) };
    const [sim, ann] = playing({ Ann: 0 }, { deck });
    const bo = sim.hello('join', 'Bo');
    for (const winner of [ann, bo, ann]) {
      for (const point of range(5)) {
        winner.find(900 - point);
        sim.wait(2000);
      }
      expect(bo.view.result.placings[0]).toMatchObject({ name: winner.name, score: 5, ms: 896 });
      ann.start({ deck });
      sim.wait(COUNTDOWN_MS);
    }
    expect(bo.view.members).toMatchObject([
      { wins: 2, games: 3 },
      { wins: 1, games: 2 },
    ]);
  });

  it('ends when its players have left, and leaves no result if nobody scored', () => {
    const [sim, ann] = playing({ Ann: 0 });
    const bo = sim.hello('join', 'Bo');
    ann.send({ type: 'leave' });
    expect(bo.view).toMatchObject({ hostId: bo.id, game: null, result: null });
  });
});

describe('a race', () => {
  const run = (device, matches, ms) => range(matches).forEach(() => device.find(ms));

  it('places finishers by their own times, and ties those that read the same', () => {
    const [, ann, bo, cy] = playing({ Ann: 0, Bo: 0, Cy: 0 }, { kind: 'race' });
    run(ann, 9, 9010);
    run(bo, 9, 9009);
    run(cy, 8, 9001);
    expect(scores(ann)).toEqual([9, 9, 8]);
    cy.find(9001);
    expect(places(ann)).toEqual(['1 Bo', '1 Cy', '3 Ann']);
  });

  it('places the unfinished by how far they came when the host ends it', () => {
    const [, ann, bo, cy] = playing({ Ann: 0, Bo: 0, Cy: 0, Di: 0 }, { kind: 'race' });
    run(bo, 9, 20_000);
    run(cy, 3, 100);
    ann.find(100, 'no such symbol');
    ann.send({ type: 'end' });
    expect(places(ann)).toEqual(['1 Bo', '2 Cy', '3 Ann', '3 Di']);
  });

  it('outlasts a reload, but does not wait for one who stays away', () => {
    const [sim, ann, bo] = playing({ Ann: 0, Bo: 0 }, { kind: 'race' });
    run(bo, 4, 5000);
    run(ann, 9, 9000);
    bo.drop();
    sim.wait(4000);
    bo.connect();
    expect(scores(bo)).toEqual([9, 4]);
    bo.drop();
    sim.wait(5000);
    expect(places(ann)).toEqual(['1 Ann', '2 Bo']);
  });
});

it('starts no game without a player, nor with photos', () => {
  const [ann] = simulate().open({ Ann: 0 });
  const items = range(7).map((n) => [{ photo: `photo-${String(n).repeat(16)}` }]);
  ann.start({ deck: { name: 'Us', items } });
  expect([ann.reason, ann.view.game]).toEqual(['photos', null]);
  ann.send({ type: 'display', isDisplay: true });
  ann.start();
  expect([ann.reason, ann.view.game]).toEqual(['no-players', null]);
});
