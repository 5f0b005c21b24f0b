// @vitest-environment jsdom
import { cleanup, render } from '@solidjs/testing-library';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { choose } from '#dash/stores/choices.ts';
import { $game, closeGame, openGames } from '#dash/stores/game.ts';
import { asOpen } from '#dash/stores/open-games.ts';
import { scores, times } from '#dash/stores/records.ts';
import { Dash } from '#dash/ui/Dash.tsx';
import { lastClickAt } from '#dash/rules/game.ts';
import { reloadSaved } from '#platform/storage/saved.ts';
import { all, button, confirm, escape, one, press, text, texts } from '../../screen.ts';
import { clear, findPair, gameAt } from './moves.ts';

const fresh = gameAt('classic', 1);
const [first, twin] = findPair(fresh);
const [, other] = findPair(fresh, false);
const third = [...fresh.round.cards.keys()].find((card) => ![first, twin, other].includes(card));

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
const turn = (...cards) => cards.forEach((card) => press(one(`[data-tile][value="${card}"]`)));
const cardsUp = () => all('[data-tile="up"]').map(({ value }) => Number(value));
const figures = () =>
  Object.fromEntries(all('[data-stat]').map(({ dataset }) => [dataset.stat, +dataset.value]));

async function show(game) {
  render(() => <Dash />);
  if (game) await openGames.keep(asOpen(game, { ms: lastClickAt(game.round), wall: Date.now() }));
}

function clearRound() {
  while ($game.get().phase === 'playing') turn(...findPair($game.get()));
}

/** Moves the wall clock alone, as sleep or the device's settings do. */
function shiftClock(ms) {
  vi.setSystemTime(Date.now() + ms);
  return pass(50);
}

/** Lets the time run out, and waits until the window takes presses. */
const runOut = () => shiftClock(600_000).then(() => pass(1000));

beforeEach(() => {
  vi.useFakeTimers();
  localStorage.clear();
  reloadSaved();
  history.replaceState(null, '', '/dash/');
});

afterEach(async () => {
  closeGame();
  await pass(0);
  vi.useRealTimers();
});

test('seven rounds of Classic show their figures, and leave a score and seven times', async () => {
  await show(fresh);
  let [score, clicks] = [0, 0];
  for (const [index, time] of [30, 30, 30, 25, 25, 25, 20].entries()) {
    const [round, pairs] = [index + 1, index + 4];
    expect(figures()).toEqual({ round, time, pairs, score, clicks });
    clearRound();
    for (let streak = 0; streak < pairs; streak++) score += Math.min(20, 10 + 2 * streak);
    clicks += 2 * pairs;
    expect(texts('.tally tbody tr:last-child > *')).toEqual([
      'Whole game',
      `${score}`,
      `${clicks}`,
    ]);
    await pass(650);
    press('Ready');
  }
  await runOut();
  expect(scores.read().rows).toMatchObject([{ round: 8, score, clicks }]);
  expect(times.read().rows).toHaveLength(7);
});

test.each([
  [3, 'same corners'],
  [4, /^Round 5[^.]*$/],
  [6, 'Ignore the ink'],
  [9, 'all on one board'],
])('Twist explains what is new after round %i', async (round, briefing) => {
  await show(clear(gameAt('twist', round)));
  expect(text('dialog h2')).toBe(`Round ${round} won!`);
  expect(text('.briefing')).toMatch(briefing);
});

test('a mixed round names each kind of card for a screen reader', async () => {
  await show(gameAt('twist', 10));
  expect(figures()).toMatchObject({ round: 10, pairs: 15, time: 75 });
  clearRound();
  const labels = all('[data-tile="matched"]').map((tile) => tile.ariaLabel);
  for (const name of [/the word/, /top left/, /: \w+, matched/]) {
    expect(labels).toContainEqual(expect.stringMatching(name));
  }
});

test('a card pressed twice does not match itself, and the others give nothing away', async () => {
  await show(fresh);
  turn(first, first);
  expect(figures()).toMatchObject({ clicks: 1, pairs: 4, score: 0 });
  expect(all('[data-face]')).toHaveLength(1);
  expect(all('[data-tile]')[twin].ariaLabel).toBe(`Card ${twin + 1}, face down`);
  expect(new Set(all('[data-tile="down"]').map((card) => card.innerHTML)).size).toBe(1);
});

test('three quick presses leave the third card up, and nothing turns it back', async () => {
  await show(fresh);
  turn(first, other, third);
  await pass(2000);
  expect(figures()).toMatchObject({ time: 28, clicks: 3 });
  expect(cardsUp()).toEqual([third]);
});

test('a match after the deadline does not count, even before the timer has ticked', async () => {
  await show(fresh);
  turn(first);
  vi.setSystemTime(Date.now() + 30_000);
  turn(twin);
  expect(text('dialog h2')).toBe('Game Over');
  expect(figures()).toMatchObject({ time: 0, clicks: 1, pairs: 4, score: 0 });
});

test('leaving asks first, while the timer runs on', async () => {
  await show(fresh);
  press('Leave');
  await pass(26_000);
  press('Keep playing');
  expect(figures().time).toBe(4);
  expect(text('.dash-timer.hurry [aria-live]')).toBe('Five seconds left!');
  expect(all('dialog')).toEqual([]);
  press('Leave');
  await runOut();
  expect(texts('dialog h2')).toEqual(['Game Over']);
});

test('a round that is won waits, and can be the last', async () => {
  await show(clear(fresh));
  await runOut();
  escape();
  press('Keep playing');
  await pass(650);
  expect(document.activeElement).toBe(button('Ready'));
  press('End game');
  confirm();
  await pass(0);
  expect(text('dialog h2')).toBe('Game Over');
  expect(text('dialog .sticker')).toBe('1st place!');
});

test('neither a hidden tab nor sleep stops the timer, and a clock set back adds nothing', async () => {
  await show(fresh);
  // A hidden tab gets no frames.
  vi.spyOn(window, 'requestAnimationFrame').mockReturnValue(0);
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  document.dispatchEvent(new Event('visibilitychange'));
  await shiftClock(-3_600_000);
  await pass(2000);
  expect(figures().time).toBe(28);
  await shiftClock(30_000);
  expect(text('dialog h2')).toBe('Game Over');
  hidden.mockRestore();
});

test('Yes keeps nothing of the last game, and a game without points asks for no initials', async () => {
  await show(gameAt('classic', 2));
  turn(0);
  await runOut();
  press('Yes');
  expect(figures()).toEqual({ round: 1, time: 30, pairs: 4, score: 0, clicks: 0 });
  expect(all('[data-tile="down"]')).toHaveLength(8);
  expect($game.get().seed).not.toBe(fresh.seed);
  await runOut();
  expect(all('dialog input')).toEqual([]);
  press('No');
  expect(button('Start Game')).toBeDefined();
});

test('a damaged row costs only itself, and is reported', async () => {
  const old = {
    mode: 'classic',
    seed: 1,
    startedAt: 1,
    initials: 'OLD',
    round: 3,
    score: 99,
    clicks: 40,
  };
  const rows = [{ ...old, seed: 2, score: 'soon' }, old];
  localStorage.setItem('recognizer:dash:scores', JSON.stringify({ version: 1, rows }));
  reloadSaved();
  await show();
  await pass(1000);
  expect(text('[data-notice]')).toContain('damaged');
  expect(texts('.top-scores tbody tr > *')).toEqual(['1', 'OLD', '3', '99', '40']);
});

const ANIMALS = [
  'dog Hund',
  'cat Katze',
  'owl Eule',
  'cow Kuh',
  'fox Fuchs',
  'bee Biene',
  'hen Huhn',
];

function storeDeck(pairs) {
  const items = pairs.map((pair) => pair.split(' '));
  const words = items.map((item) => item.join(' = ')).join('\n');
  const decks = [{ id: 'zoo', name: 'Zoo', changedAt: 1, words, pictures: [], items }];
  localStorage.setItem(
    'recognizer:decks',
    JSON.stringify({ version: 1, decks: items.length ? decks : [] }),
  );
  reloadSaved();
}

test('a deck’s link opens on Classic, outlasts the deck, and leaves no record', async () => {
  storeDeck(ANIMALS);
  choose({ mode: 'twist' });
  history.replaceState(null, '', '/dash/?deck=zoo');
  await show();
  expect(one('[type="radio"]:checked').value).toBe('classic');
  expect(all('.top-scores, .vacant')).toEqual([]);
  press('Start Game');
  storeDeck([]);
  for (const pairs of [4, 5, 6, 7, 7]) {
    expect(figures().pairs).toBe(pairs);
    clearRound();
    for (const { dataset } of all('[data-tile]')) {
      const words = texts(`[data-face="${dataset.face}"] .dash-words`);
      expect(ANIMALS.map((pair) => pair.split(' ').sort())).toContainEqual(words.sort());
    }
    await pass(650);
    press('Ready');
  }
  await runOut();
  expect([scores.read().rows, times.read().rows, all('dialog input')]).toEqual([[], [], []]);
  storeDeck(ANIMALS.map((pair) => pair.toUpperCase()));
  press('Yes');
  turn(0);
  expect(text('.dash-words')).toMatch(/^[A-Z]+$/);
});

test('Take turns waits for ever, says who is next, shares a tie, and lets the next one begin', async () => {
  choose({ mode: 'turns', names: ['Ana', ''], pairs: 4 });
  await show();
  press('Start Game');
  const find = (isMatch) => turn(...findPair($game.get(), isMatch));
  find(true);
  find(true);
  expect(text('.dash-turn')).toBe('Your turn, Ana');
  find(false);
  await shiftClock(2000);
  expect([text('.dash-turn'), cardsUp().length]).toEqual(['Your turn, Player 2', 2]);

  cleanup();
  await shiftClock(86_400_000);
  await show();
  expect([text('.dash-turn'), texts('[data-score]'), cardsUp()]).toEqual([
    'Your turn, Player 2',
    ['2', '0'],
    [],
  ]);
  clearRound();
  expect(text('.celebration-banner')).toBe('Ana and Player 2 share the win!');
  await pass(0);
  expect([scores.read().rows, openGames.waiting()]).toEqual([[], []]);

  press('Play again');
  expect(text('.dash-turn')).toBe('Your turn, Player 2');
  press('Leave');
  confirm();
  expect(button('Start Game')).toBeDefined();
});
