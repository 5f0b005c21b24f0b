// @vitest-environment jsdom
import { cleanup, fireEvent, render } from '@solidjs/testing-library';
import { expect, test, vi } from 'vitest';
import { savedHistory } from '#pad/stores/games.ts';
import { linkFragment } from '#pad/stores/link.ts';
import { $game, releaseGame } from '#pad/stores/session.ts';
import { GameScreen } from '#pad/ui/game/GameScreen.tsx';
import { reloadSaved } from '#platform/storage/saved.ts';
import { all, button, confirm, escape, one, press, text, texts } from '../../screen.ts';
import { evening, NAMES, roundsOf, storedGame, THREE, TWO_ROUNDS } from './stored.ts';

const next = () => one('[data-next]');
const key = (guess) => one(`[data-guess="${guess}"]`);
const row = (name) => `[data-player="${name}"]`;
const step = (name, way) => one(`${row(name)} [data-step="${way}"]`);
const hint = () => text('footer [role="status"]');
const turn = () => one('[aria-current]').dataset.player;
const sheetTotals = () => texts('.pad-sheet thead th > b');
const type = (field, value) => fireEvent.input(field, { target: { value } });
const finalRows = () =>
  all('[data-player]').map(({ dataset }) => [dataset.player, +dataset.total, +dataset.place]);

function stepBy(name, by) {
  for (let left = Math.abs(by); left > 0; left--) press(step(name, by > 0 ? 'up' : 'down'));
}

/** Opens the game's page anew, with only what is in storage. */
async function load(address = '/') {
  cleanup();
  releaseGame();
  history.replaceState(null, '', address);
  reloadSaved();
  render(() => <GameScreen />);
  await vi.waitUntil(() => one('[data-stage]'), { interval: 1, timeout: 10_000 });
}

function openGame(...game) {
  cleanup();
  releaseGame();
  localStorage.clear();
  localStorage.setItem('recognizer:pad:game', JSON.stringify(storedGame(...game)['pad:game']));
  return load();
}

test('the dealer’s rule binds only the first guesses', async () => {
  await openGame(THREE, TWO_ROUNDS, { stage: 'guess' });
  function raiseBoth() {
    for (const name of ['Ann', 'Ben']) {
      stepBy(name, 1);
      press(next());
    }
  }
  raiseBoth();
  expect(hint()).toBe('Cleo may not guess 1');
  expect([next().disabled, key(1).ariaDisabled]).toEqual([false, 'true']);
  stepBy('Cleo', 1);
  expect(next().disabled).toBe(true);

  press('Take back', 'Take back');
  raiseBoth();
  expect(hint()).toBe('Nothing is forbidden');
  press(next());
  expect(text('main')).toContain('2 over');
  expect(text('h1')).toBe('Play your cards!');
  expect(texts('output')).toEqual(['2', '2', '1']);
  stepBy('Ann', -2);
  expect(hint()).toBe('The guesses add up. The round still counts.');
  expect(next().textContent).toBe('Enter results');
});

test('tricks that do not add up keep the round open, and say by how many', async () => {
  const open = { guesses: [2, 2, 1], tricks: [2, 2, 1] };
  await openGame(THREE, TWO_ROUNDS, { stage: 'results', open });
  expect([hint(), next().disabled]).toEqual(['2 tricks too many', true]);
  expect(text(row('Ann'))).toContain('70 + 40 = 110');
  stepBy('Ann', -2);
  expect(text(row('Ann'))).toContain('70 − 20 = 50');
  stepBy('Ben', -1);
  expect([hint(), next().disabled]).toEqual(['1 trick missing', true]);
  stepBy('Cleo', 1);
  press('Guess of Ben: 2. Change it');
  press(key(1));
  expect(text(row('Ben'))).toContain('10 + 30 = 40');
  press(next());
  expect([text('.pad-progress'), text('h1')]).toEqual(['Round 4 of 20', 'Ann deals']);
});

test('by the quick rule, four players’ round with one trick off takes seven taps', async () => {
  const rules = { evenGuesses: true, lostTrick: false, quick: true };
  await openGame(NAMES.slice(0, 4), evening(4).slice(0, 4), { stage: 'guess', rules });
  for (const guess of [2, 0, 1, 2]) press(key(guess));
  press(step('Ben', 'down'), step('Cleo', 'up'), next());
  expect(text('.pad-progress')).toBe('Round 6 of 15');
});

test('an earlier round is corrected, and play goes on where it was', async () => {
  await openGame(THREE, TWO_ROUNDS, { stage: 'guess', turn: 1 });
  press('Scores', 'Correct round 1');
  stepBy('Cleo', -1);
  expect(hint()).toBe('The guesses add up. The round still counts.');
  stepBy('Ann', -1);
  press('Scores');
  for (const way of ['Correct round 2', 'End game early']) {
    press(way);
    expect(text('dialog')).toContain('Your changes to round 1 are not saved');
    escape();
  }
  press('Close');
  await load();
  press(next(), 'Save correction');
  expect(turn()).toBe('Ben');
  press('Scores');
  expect(sheetTotals()).toEqual(['30', '10', '40']);
});

test('Take back undoes a correction, and says so', async () => {
  await openGame(THREE, TWO_ROUNDS);
  press('Scores', 'Correct round 1', 'Lower the guess of Ann');
  press(next(), 'Save correction', 'Take back');
  expect(text('main')).toContain('The correction of round 1 is taken back.');
  expect(text('h1')).toBe('Cleo deals');
  press('Scores');
  expect(sheetTotals()).toEqual(['70', '10', '10']);
});

test('two joint winners are both named, and an early end can be taken back', async () => {
  await openGame(THREE, roundsOf('0 0 0 / 0 1 0'));
  button('Scores').focus();
  press('Scores', 'End game early');
  confirm();
  expect(finalRows()).toEqual([
    ['Ann', 20, 1],
    ['Cleo', 20, 1],
    ['Ben', -10, 3],
  ]);
  expect(text('h1')).toBe('Ann and Cleo win!');
  expect(texts('[data-player]').join()).toMatch(/Gold.*,.*Gold.*,.*Silver/);
  expect(texts('[data-medal] [aria-hidden]')).toEqual(['', '', '']);
  await vi.waitFor(() => expect(document.activeElement).toBe(button('Scores')));
  press('Take back');
  expect(text('h1')).toBe('Ben deals');
});

test('Table renames, reseats, lets one come and one go, and calls the last round', async () => {
  await openGame(THREE, TWO_ROUNDS);
  const names = () => all('.pad-player-rows input.field');
  press('Table');
  type(names()[1], 'ann');
  expect([hint(), button('Save').disabled]).toEqual(['Two players are called ann.', true]);
  type(names()[1], 'Bea');
  press('Cleo leaves');
  expect(hint()).toBe('At least 3 must play.');
  press('Add a latecomer');
  await vi.waitFor(() => expect(names()).toContain(document.activeElement));
  type(document.activeElement, 'Dora');
  const labelled = (words) => all('label').find((label) => label.textContent.includes(words));
  press(labelled('Level with last place'), 'Move Bea up');
  const dealer = labelled('Deals this round').control;
  const { value } = [...dealer.options].find((option) => option.text.includes('Bea'));
  fireEvent.change(dealer, { target: { value } });
  press(labelled('This round is the last'), 'Close');
  expect(text('dialog')).toContain('Your changes to the table are not saved');
  press('Keep them');
  await load();
  expect(hint()).toBe('3 players, 3 rounds');
  press('Save');

  expect(text('h1')).toBe('Bea deals');
  press(next());
  for (const guess of [1, 1, 0]) press(key(guess));
  press(next());
  press(step('Dora', 'up'), next());
  expect(finalRows()).toEqual([
    ['Ann', 100, 1],
    ['Bea', 30, 2],
    ['Cleo', 10, 3],
    ['Dora', 0, 4],
  ]);
  expect(text(row('Cleo'))).toContain('Left');
});

test('a game in a link replaces one under way only after asking', async () => {
  await openGame(NAMES, evening(6).slice(0, 4), { id: 2, startedAt: 2, stage: 'guess', turn: 2 });
  const link = linkFragment($game.get());
  await openGame(THREE, TWO_ROUNDS);
  async function openLink() {
    await load(link);
    await vi.waitFor(() =>
      expect(text('dialog')).toContain('The game of Ann, Ben, and Cleo ends in round 3 of 20.'),
    );
  }
  await openLink();
  press('Keep mine');
  expect(text('h1')).toBe('Cleo deals');
  await openLink();
  confirm();
  await vi.waitFor(() =>
    expect(savedHistory.recent()).toMatchObject([{ id: 1, endedEarly: true }]),
  );
  await load();
  expect(text('h1')).toBe('Ben guesses');
});

test('a damaged round is marked, with a notice, and can be entered again', async () => {
  await openGame(THREE, [{ guesses: 'soon' }, TWO_ROUNDS[1]]);
  await vi.waitFor(() => expect(text('[data-notice]')).toContain('damaged'));
  expect(text('main').match(/1 of 1 correct/g)).toHaveLength(2);
  press('Scores');
  expect(text('.pad-sheet').match(/Not recorded/g)).toHaveLength(3);
  press('Correct round 1');
  press(next());
  stepBy('Ben', 1);
  press(next(), 'Scores');
  expect(sheetTotals()[0]).toBe('60');
});

test('Enter pressed twice on a number makes one player’s guess', async () => {
  await openGame(THREE, TWO_ROUNDS, { stage: 'guess' });
  function enter(guess, timeStamp) {
    const event = new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true });
    Object.defineProperty(event, 'timeStamp', { value: timeStamp });
    if (fireEvent(key(guess), event)) press(key(guess));
    return turn();
  }
  expect([enter(0, 1000), enter(0, 1120), enter(0, 1500)]).toEqual(['Ben', 'Ben', 'Cleo']);
});
