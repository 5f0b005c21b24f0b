// @vitest-environment jsdom
import { expect, it } from 'vitest';
import { DUEL } from '../../../../src/apps/recognizer/modes/duel/store.ts';
import { PARTY } from '../../../../src/apps/recognizer/modes/party/store.ts';
import { namedWaits, waitFor } from '../../../../src/apps/recognizer/table/choices.ts';
import { createTableStore } from '../../../../src/apps/recognizer/table/store.ts';
import { range } from '../../../../src/lib/list.ts';
import { inFreshTab, stored } from '../../../platform/tab.ts';

inFreshTab();

const order = { names: ['Ann', 'Ben'], waits: [], deck: 8, target: 5 };
const pointsTo = (...seats) => seats.map((seat) => ({ seat, ms: 900 }));

it('stores a won duel once, as the first release did, apart from the rankings', () => {
  const store = createTableStore(DUEL);
  store.start(order);
  store.score(pointsTo(0, 1, 1, 1, 1));
  expect(stored('duels')).toBeNull();
  store.score(pointsTo(0, 1, 1, 1, 1, 1));
  store.score(pointsTo(0, 1, 1, 1, 1, 1));
  const { seed, startedAt } = store.games.$game.get();
  expect(stored('duels')).toEqual({
    version: 1,
    duels: [
      { names: ['Ann', 'Ben'], target: 5, seed, deal: 2, startedAt, points: [0, 1, 1, 1, 1, 1] },
    ],
  });
  expect([stored('results'), stored('open-duels').games]).toEqual([null, []]);
});

it('goes on with a duel that the first release left in its tab', () => {
  const duel = { names: ['Ann', ''], target: 10, seed: 7, deal: 1, startedAt: 5, points: [0, 1] };
  history.replaceState(duel, '');
  expect(createTableStore(DUEL).games.resume()).toMatchObject({
    names: ['Ann', ''],
    deck: 8,
    points: [{ seat: 0 }, { seat: 1 }],
  });
});

it('goes on after a reload, but not after leaving', async () => {
  const store = createTableStore(PARTY);
  store.start(order);
  store.score(pointsTo(0, 1));
  expect(createTableStore(PARTY).games.resume()).toEqual(store.games.$game.get());
  await store.games.close();
  expect(createTableStore(PARTY).games.resume()).toBeUndefined();
});

it('keeps the latest 200 parties', () => {
  const game = { ...order, seed: 1, points: pointsTo(0, 0, 0, 0, 0) };
  for (const startedAt of range(202)) PARTY.record({ ...game, startedAt });
  expect(stored('parties').parties.map(({ startedAt }) => startedAt)).toEqual(range(202).slice(2));
});

it('remembers a wait by name, and by seat for the nameless and for a namesake', () => {
  createTableStore(PARTY).start({ ...order, names: ['Ann', '', 'ann'], waits: [3, 2, 1] });
  expect(waitFor(namedWaits.read(), 'ANN')).toBe(3);
  expect(stored('party-choices').waits).toEqual([0, 2, 1]);
});
