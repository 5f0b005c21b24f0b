import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { viewOf } from '../../../../../src/apps/recognizer/rules/room/news.ts';
import { sum } from '../../../../../src/lib/list.ts';
import { moveOf, simulate } from './simulation.ts';

const hostOf = (sim) => sim.devices.findLast(({ id, socket }) => socket && id === sim.room?.hostId);

function claim(device, ms, symbol) {
  if (!device.view?.game) return;
  device.moves = [...(device.moves ?? []), moveOf(device, ms, symbol)];
  device.send(device.moves.at(-1));
}

const setupFor = (n) => ({ kind: n % 2 ? 'race' : 'first', deck: n % 3 ? 8 : 3 });

/** What may happen, each with its weight. `n` is any number, to choose by. */
const BLOWS = {
  join: [2, (sim, _, n) => sim.hello('join', `P${sim.devices.length}`, { tripMs: n % 800 })],
  drop: [2, (_, device) => device.drop()],
  sleep: [1, (_, device) => (device.isAsleep = true)],
  return: [5, (_, device) => device.connect()],
  leave: [1, (_, device) => device.send({ type: 'leave' })],
  claim: [30, (_, device, n) => claim(device, n)],
  miss: [3, (_, device, n) => claim(device, n, 'no such symbol')],
  repeat: [8, (_, { moves, send }, n) => moves && send(moves.at(-1 - (n % moves.length)))],
  start: [5, (sim, _, n) => hostOf(sim)?.start(setupFor(n), n)],
  end: [1, (_, device) => device.send({ type: 'end' })],
  remove: [1, (_, device, n) => device.send({ type: 'remove', id: n % 6 })],
  promote: [1, (sim, _, n) => hostOf(sim)?.send({ type: 'promote', id: n % 6 })],
  display: [1, (_, device, n) => device.send({ type: 'display', isDisplay: n % 2 > 0 })],
  pause: [20, (sim, _, n) => sim.wait(n)],
  lull: [1, (sim) => sim.wait(31_000)],
};

const blow = fc.tuple(
  fc.constantFrom(...Object.entries(BLOWS).flatMap(([name, [weight]]) => Array(weight).fill(name))),
  fc.nat(99),
  fc.noBias(fc.nat(3000)),
);

const timeless = (view) => ({ ...view, game: view.game && { ...view.game, turnsInMs: 0 } });

function expectAgreement(sim) {
  const truth = timeless(viewOf(sim.room, sim.now));
  for (const device of sim.devices.filter(({ socket, isAsleep }) => socket && !isAsleep)) {
    expect(timeless(device.view)).toEqual(truth);
    expect(device.setup).toEqual(sim.room.setup);
  }
}

/** Every device was told the same taker for a pair, who had claimed that very pair. */
function expectEachPointOnce(sim) {
  const takers = new Map();
  const games = sim.devices.flatMap(({ heard }) => heard.flatMap(({ view }) => view?.game ?? []));
  for (const { number, table, lanes } of games.filter((game) => game.table?.point)) {
    const { id, symbol } = table.point;
    const pair = `${number} ${table.step}`;
    expect(takers.get(pair) ?? id).toBe(id);
    takers.set(pair, id);
    expect(sim.devices.find((device) => device.id === id).moves).toContainEqual(
      expect.objectContaining({ game: number, step: table.step - 1, symbol }),
    );
    expect(sum(lanes.map(({ score }) => score))).toBeLessThanOrEqual(table.step);
  }
  for (const { number, table, lanes } of games.filter((game) => game.table)) {
    const seen = Array.from({ length: table.step }, (_, at) => takers.get(`${number} ${at + 1}`));
    if (seen.includes(undefined)) continue;
    for (const { id, score } of lanes) expect(seen.filter((by) => by === id).length).toBe(score);
  }
  return takers.size;
}

function playOut(sim) {
  for (let turn = 0; sim.room.game && turn < 60; turn++) {
    sim.wait(3000);
    for (const device of sim.devices) claim(device, 10_000 + turn);
    sim.wait(600);
  }
  expect(sim.room.game).toBeNull();
}

it('gives each point once, shows everybody the same table, and is never stuck', () => {
  let points = 0;
  fc.assert(
    fc.property(fc.array(blow, { minLength: 60, maxLength: 200, size: 'max' }), (blows) => {
      const sim = simulate();
      sim.open({ Ann: 0, Bo: 50, Cy: 400 });
      for (const [name, who, n] of blows) {
        BLOWS[name][1](sim, sim.devices[who % sim.devices.length], n);
        if (!sim.room) return;
        expectAgreement(sim);
      }
      points += expectEachPointOnce(sim);

      // Whatever happened, those who come back can finish the game, find a host and play another.
      for (const device of sim.devices) device.connect();
      sim.hello('join', 'Last');
      playOut(sim);
      hostOf(sim).start();
      expect(sim.room.game).not.toBeNull();
      playOut(sim);
      expect(sim.room.result.placings[0].score).toBe(5);
      expectAgreement(sim);

      for (const device of sim.devices) device.isAsleep = true;
      sim.wait(10 * 60_000 + 10_000);
      expect(sim.room).toBeUndefined();
    }),
    { numRuns: 80 },
  );
  // The storm must not be so wild that nothing is played.
  expect(points).toBeGreaterThan(160);
});
