// @vitest-environment jsdom
import { cleanup, fireEvent, render } from '@solidjs/testing-library';
import { expect, test } from 'vitest';
import { READY_MADE } from '#pad/rules/kind.ts';
import { SetupScreen } from '#pad/ui/setup/SetupScreen.tsx';
import { reloadSaved } from '#platform/storage/saved.ts';
import { all, one, press, text, texts } from '../../screen.ts';
import { EIGHT, NAMES, storedSetup } from './stored.ts';
import { gameIn, ownKind } from './table.ts';

const hint = () => text('footer [role="status"]');
const isStopped = () => one('[data-next]').disabled;
const chosen = () => one('[type="radio"]:checked').value;
const choose = (name) => press(one(`[type="radio"][value="${name}"]`));
const field = (label) => all('label').find((each) => each.textContent === label).control;
const type = (input, value) => fireEvent.input(input, { target: { value } });

function load(values, step = 1) {
  cleanup();
  for (const [key, value] of Object.entries(values))
    localStorage.setItem(`recognizer:${key}`, JSON.stringify(value));
  history.replaceState(null, '', `?step=${step}`);
  reloadSaved();
  render(() => <SetupScreen />);
}

function openSetup(values) {
  localStorage.clear();
  load(values);
}

test('a seventh player is told which games take more, and gets a seat in one', () => {
  openSetup(storedSetup(NAMES));
  expect([chosen(), text('.pad-hands b')]).toEqual(['sixty', '1, 2 … 10']);
  expect(texts('.pad-example b')).toEqual(['20 + 2 × 10 = 40', '−2 × 10 = −20']);
  type(one('[type="text"]'), 'Gus');
  press('Add');
  expect(text('#refusal')).toMatch(/6 players at most. Oh Hell, Blackout and your own game take 8/);

  choose('ohHell');
  expect([text('#refusal'), hint()]).toEqual(['', '7 players, 13 rounds']);
  expect(text('.pad-hands b')).toBe('7, 6 … 1 … 7');
  expect(texts('.pad-example b')).toEqual(['10 + 2 × 1 = 12', '3 × 1 = 3']);
  press('Add');
  choose('sixty');
  expect([all('[data-player]').length, isStopped()]).toEqual([7, true]);
  expect(hint()).toMatch(/6 players at most/);
});

test('a flaw in a table’s own game is named, and no address leads past it', () => {
  openSetup(storedSetup(EIGHT));
  choose('ohHell');
  choose('own');
  expect([field('Largest hand').value, hint()]).toEqual(['6', '8 players, 11 rounds']);
  for (const [label, value, message] of [
    ['Cards in the pack', '7', 'The pack is too small for the table'],
    ['Largest hand', '7', 'a pack of 52 gives each player at most 6'],
    ['Points for a correct guess', '0', '“Said 0, won 0” gives 0, and “Said 1, won 0” gives 0.'],
  ]) {
    const before = field(label).value;
    type(field(label), value);
    load({}, 3);
    expect([location.search, field(label).value, isStopped()]).toEqual(['?step=1', value, true]);
    expect(hint()).toContain(message);
    type(field(label), before);
    expect(isStopped()).toBe(false);
  }
});

test('the last game’s kind and length are offered again, but its length for no other game', () => {
  const games = [
    gameIn(ownKind({ pack: 36 }), 4),
    { ...gameIn(READY_MADE.ohHell, 4, { stopAfter: 5 }), id: 2, startedAt: 2000 },
  ];
  const { players, changedAt } = storedSetup(NAMES.slice(0, 4))['pad:setup'];
  openSetup({ 'pad:game': { version: 3, games }, 'pad:setup': { version: 3, players, changedAt } });
  expect([chosen(), hint()]).toEqual(['ohHell', '4 players, 5 rounds']);
  choose('own');
  expect([field('Cards in the pack').value, hint()]).toEqual(['36', '4 players, 9 rounds']);
});

test('a field stays in view when its flaw makes the footer taller', () => {
  openSetup(storedSetup(NAMES));
  choose('own');
  const input = field('Largest hand');
  const hintsInView = [];
  input.scrollIntoView = () => hintsInView.push(hint());
  input.focus();
  type(input, '40');
  expect(hintsInView).toEqual([expect.stringContaining('That hand is too large')]);
});
