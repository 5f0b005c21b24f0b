// @vitest-environment jsdom
import * as fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { deckInAddress } from '#decks/address.ts';
import { readyDeck } from '#decks/own.ts';
import { builtIn, SYMBOLS_A_CARD } from '#decks/rules/recipe.ts';
import { range } from '#lib/list.ts';
import { knownLeague } from '#recognizer/modes/challenge/known.ts';
import { createChallenge, receive } from '#recognizer/modes/challenge/store.ts';
import { playedPart, resumeClock, startClock } from '#recognizer/modes/clock/store.ts';
import { bestTimes } from '#recognizer/records/best-times.ts';
import { renamePlayer } from '#recognizer/records/rename.ts';
import { resultIn } from '#recognizer/rules/code-reader.ts';
import { encodeLeague, invitationTo } from '#recognizer/rules/league-code.ts';
import { timedDeal } from '#recognizer/rules/timed-deal.ts';
import { timedDeck } from '#recognizer/run/timed-deck.ts';
import { inFreshTab, stored } from '../../../platform/tab.ts';
import { deckWith } from '../homework/examples.ts';
import { loadPage } from '../player.ts';
import sample from '../samples/link-5.json';

inFreshTab();

const ready = (count, word) => readyDeck(deckWith(count, word));
const order = (seed) => ({ seed, dealVersion: 2 });
const seeds = fc.integer({ min: 0, max: 0xffffffff });

async function start(deck, name = 'Ann') {
  vi.advanceTimersByTime(5000);
  const page = loadPage('/clock/');
  await Promise.all([startClock(page.session, deck, name), page.dealt()]);
  return page;
}

const bests = () => bestTimes.recent().map(({ name, elapsedMs }) => [name, elapsedMs]);

/** The challenge that a results page makes, as a friend's page reads it. */
function challengeFrom(address) {
  history.replaceState(null, '', address);
  const result = resultIn(address.searchParams);
  const { fragment } = timedDeck(playedPart(result, address.hash, deckInAddress()), result);
  return [encodeLeague(invitationTo(result)), fragment];
}

describe('the deal', () => {
  it('asks each item once, and at most 50', () => {
    const decks = fc.oneof(
      fc.integer({ min: 7, max: 70 }).map((count) => [ready(count), count]),
      fc.constantFrom(...SYMBOLS_A_CARD).map((size) => [builtIn(size), size * (size - 1) + 1]),
    );
    fc.assert(
      fc.property(decks, seeds, ([deck, count], seed) => {
        const { answers } = timedDeal(deck, order(seed));
        expect([answers.length, new Set(answers).size]).toEqual(Array(2).fill(Math.min(50, count)));
      }),
    );
  });

  it('asks every item of a deck that is full of look-alikes', () => {
    const items = range(12).map((n) => [`word ${n}`, n < 7 ? 'same' : `Wort ${n}`]);
    const deck = readyDeck({ name: '', items });
    fc.assert(
      fc.property(seeds, (seed) => new Set(timedDeal(deck, order(seed)).answers).size === 12),
      { numRuns: 20 },
    );
  });
});

describe('a best time', () => {
  it('is kept for each name and deck, paces the next run, and is not ranked', async () => {
    const deck = ready(7);
    await (await start(deck)).finish(2000);
    await (await start(deck, 'ANN')).finish(3000);
    await (await start(deck, 'Ben')).finish(4000);
    await (await start(ready(7, 'term'))).finish(5000);
    const page = await start(readyDeck({ ...deck, items: deck.items.toReversed() }));
    expect(page.game().pace).toEqual(Array(7).fill(2000));
    expect((await page.finish(1000)).searchParams.get('before')).toBe('14000');
    expect(bests()).toEqual([
      ['Ben', 28_000],
      ['Ann', 35_000],
      ['Ann', 7000],
    ]);
    expect(stored('results')).toBeNull();
    await renamePlayer('Ben', 'Ann');
    expect(bests()).toEqual([
      ['Ann', 35_000],
      ['Ann', 7000],
    ]);
  });

  it.each([
    [7, 1],
    [8, 0],
  ])('after %i wrong picks in seven matches: %i', async (wrongPicks, count) => {
    const page = await start(ready(7));
    range(wrongPicks).forEach(page.slip);
    await page.finish();
    expect(bests()).toHaveLength(count);
  });
});

it('resumes with its own items, whatever became of the deck', async () => {
  const first = await start(ready(200));
  first.match(3);
  const { cards } = first.game();
  const page = loadPage();
  await Promise.all([resumeClock(page.session), page.dealt()]);
  expect(page.game()).toMatchObject({ cards, run: { matchedAt: [1000, 2000, 3000] } });
  expect(receive(...challengeFrom(await page.finish())).deck.dealt.answers).toHaveLength(50);
});

describe('its challenge link', () => {
  it.each([
    ['a long list', ready(200)],
    [
      'look-alikes that only the sender’s page knew',
      {
        ...ready(13),
        alike: [
          [0, 5],
          [2, 3],
        ],
      },
    ],
    ['a deck with fewer symbols a card', { ...ready(31), loweredTo: 4 }],
    ['a built-in deck', builtIn(3)],
  ])('deals a friend the same cards of %s, and joins both runs', async (_, deck) => {
    const first = await start(deck);
    const { cards } = first.game();
    const invitation = receive(...challengeFrom(await first.finish(2000)));
    const page = loadPage('/challenge/');
    await Promise.all([createChallenge(page.session, invitation).start('Ben'), page.dealt()]);
    expect(page.game().cards).toEqual(cards);
    const { searchParams, hash } = await page.finish();
    const { entries } = knownLeague(receive(searchParams.get('c'), hash).league);
    expect(entries.map(({ name }) => name)).toEqual(['Ann', 'Ben']);
  });

  it('is refused with a cut deck, another deck or none', async () => {
    const [code, fragment] = challengeFrom(await (await start(ready(7))).finish());
    const [, other] = challengeFrom(await (await start(ready(7, 'term'))).finish());
    for (const wrong of [fragment.slice(0, -3), other, ''])
      expect(receive(code, wrong)).toBe('damaged');
  });

  it('keeps dealing the cards of its sample', () => {
    const { searchParams, hash } = new URL(sample.link);
    const { sender, deck } = receive(searchParams.get('c'), hash);
    expect([sender.name, deck.dealt.symbols]).toEqual([sample.name, sample.symbols]);
  });
});
