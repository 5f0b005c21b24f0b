// @vitest-environment jsdom
import * as z from 'zod/mini';
import { beforeEach, describe, expect, it } from 'vitest';
import { gameList, underWay, waitingIn } from '#platform/storage/under-way.ts';
import {
  blockStorage,
  dropPage,
  fillStorage,
  inFreshTab,
  stored,
  storeElsewhere,
  withIndexedDb,
} from './tab.ts';

inFreshTab();
beforeEach(withIndexedDb);

const schema = z.object({
  startedAt: z.number(),
  moves: z.number(),
  endsAt: z.optional(z.number()),
});
const game = (moves, startedAt = 1) => ({ startedAt, moves });
const listOf = (...games) => ({ version: 1, games });

/** A page of a game that takes three moves. With no address, it is a reload. */
function loadPage(address) {
  dropPage();
  if (address) history.replaceState(null, '', address);
  return underWay(gameList('toy', schema, ({ moves }) => moves < 3));
}

it.each([
  ['working', () => {}],
  ['blocked', blockStorage],
  ['full', fillStorage],
])('resumes after a reload, with storage %s', async (_, trouble) => {
  trouble();
  const games = loadPage('/');
  await games.keep(game(0));
  await games.keep(game(1));
  expect(loadPage().resume()).toEqual(game(1));
});

it('leaves the history entry alone while storage takes the moves, and not after', async () => {
  const games = loadPage('/');
  await games.keep(game(0));
  await games.keep(game(1));
  expect(history.state).toMatchObject({ ...game(0), stored: true });
  fillStorage();
  await games.keep(game(2));
  expect(loadPage().resume()).toEqual(game(2));
});

it('lets a game wait for a new tab, which resumes it only when asked', async () => {
  await loadPage('/').keep(game(1));
  await loadPage('/').keep(game(2, 5));
  expect(loadPage('/').resume()).toBeUndefined();
  expect(loadPage('/').waiting()).toEqual([game(1), game(2, 5)]);
  expect(loadPage('/?game=1').resume()).toEqual(game(1));
  expect(loadPage('/').resume(undefined, () => true)).toEqual(game(2, 5));
});

it('shows a finished game through a reload, and offers it nowhere', async () => {
  const games = loadPage('/');
  await games.keep(game(2));
  await games.keep(game(3));
  expect(stored('toy')).toEqual(listOf());
  expect(loadPage().resume()).toEqual(game(3));
});

it('follows another tab, and never brings back what that has ended', async () => {
  const games = loadPage('/');
  await games.keep(game(0));
  storeElsewhere('toy', listOf(game(2)));
  expect(games.$game.get()).toEqual(game(2));
  localStorage.clear();
  games.keepNow(game(2));
  expect([games.$game.get(), stored('toy'), history.state]).toEqual([undefined, null, null]);
});

it('ignores a history entry from a newer release', () => {
  history.replaceState({ version: 2, ...game(1) }, '');
  expect(loadPage().resume()).toBeUndefined();
});

it('tells a page without the rules which games are still running', () => {
  storeElsewhere('toy', listOf(game(0), { ...game(0, 2), endsAt: Date.now() }, null));
  expect(waitingIn('toy')).toEqual([{ startedAt: 1 }]);
  expect(waitingIn('none')).toEqual([]);
});

describe('while it waits for its turn to write', () => {
  it('writes only the latest move, beside what another tab wrote', async () => {
    const games = loadPage('/');
    const writes = [games.keep(game(0)), games.keep(game(1))];
    storeElsewhere('toy', listOf(game(2, 5)));
    await Promise.all(writes);
    expect(stored('toy')).toEqual(listOf(game(2, 5), game(1)));
  });

  it('writes at once if the page is left', () => {
    void loadPage('/').keep(game(1));
    dispatchEvent(new Event('pagehide'));
    expect(stored('toy')).toEqual(listOf(game(1)));
  });

  it('does not write a game that was ended meanwhile', async () => {
    const games = loadPage('/');
    await Promise.all([games.keep(game(1)), games.close()]);
    expect(stored('toy')).toBeNull();
  });
});
