// @vitest-environment jsdom
import { renderHook } from '@solidjs/testing-library';
import { afterEach, expect, it, vi } from 'vitest';
import { namesIn } from '#art/names.ts';
import { chooseTopic, useChosenDeck } from '#decks/address.ts';
import { builtIn } from '#decks/rules/recipe.ts';

afterEach(() => vi.unstubAllGlobals());

/** A set-up at this address, on a network that answers only when told to. */
function openSlowly(query) {
  let answer;
  vi.stubGlobal('fetch', () => new Promise((resolve) => (answer = resolve)));
  history.replaceState(null, '', `/${query}`);
  return {
    chosen: renderHook(() => useChosenDeck(builtIn(4))).result,
    send: (language) => answer(Response.json(namesIn(language))),
    fail: () => answer(new Response('', { status: 503 })),
  };
}

const fruitIn = (language) => ({ topics: ['fruit'], words: [language], hasArticles: true });

it('is loading until the names of the topic in the address have come', async () => {
  const { chosen, send } = openSlowly('?topic=fruit&words=de');
  expect(chosen.isLoading()).toBe(true);
  send('de');
  await expect.poll(chosen.isLoading).toBe(false);
  expect(chosen.deck().topic).toEqual(fruitIn('de'));
});

it('keeps a deck that was chosen while a topic was loading', async () => {
  const { chosen, send } = openSlowly('');
  const choosing = chooseTopic(fruitIn('es'), chosen.choose);
  expect(chosen.isLoading()).toBe(true);
  chosen.choose(builtIn(5));
  expect(chosen.isLoading()).toBe(false);
  send('es');
  await choosing;
  expect(chosen.deck()).toEqual(builtIn(5));
});

it('asks again for names that did not come', async () => {
  const { chosen, send, fail } = openSlowly('');
  const first = chooseTopic(fruitIn('fr'), chosen.choose);
  fail();
  await expect(first).rejects.toThrow('503');
  expect(chosen.isLoading()).toBe(false);
  const second = chooseTopic(fruitIn('fr'), chosen.choose);
  send('fr');
  await second;
  expect(chosen.deck().topic).toEqual(fruitIn('fr'));
});
