// @vitest-environment jsdom
import { expect, it } from 'vitest';
import { resumableModes } from '#recognizer/menu/labels.ts';
import { waysBack } from '#recognizer/menu/ways-back.ts';
import { inFreshTab, store } from '../../platform/tab.ts';

inFreshTab();

it.each([
  ['shed', 'Resume the game: Shed'],
  ['big-screen', 'Resume the game: Big screen'],
  ['from a later release', 'Resume the game'],
])('names the waiting game for several: %s', (kind, label) => {
  store('open-parties', { version: 2, games: [{ kind, startedAt: Date.now() }] });
  expect(waysBack(resumableModes(), [])).toMatchObject([{ label }]);
});
