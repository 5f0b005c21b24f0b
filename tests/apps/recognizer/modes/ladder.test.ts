// @vitest-environment jsdom
import { expect, it, vi } from 'vitest';
import { builtIn } from '#decks/rules/recipe.ts';
import { challenge, games, keepProgress } from '#recognizer/modes/ladder/store.ts';
import { beatenBy, climbs } from '#recognizer/records/climbs.ts';
import { renamePlayer } from '#recognizer/records/rename.ts';
import { rememberHelp } from '#recognizer/table/choices.ts';
import { parties } from '#recognizer/table/history.ts';
import { inFreshTab } from '../../../platform/tab.ts';

inFreshTab();

const beaten = (name) => beatenBy(climbs.read(), name);

async function play(name, level, winner = 0) {
  challenge(level, name, builtIn(8));
  keepProgress({ points: Array(5).fill({ seat: winner, ms: 2000 }), sitOuts: [] }, false);
  await games.close();
  await vi.advanceTimersByTimeAsync(1000);
}

it('keeps the highest rival that each name has beaten, and every game in the history', async () => {
  await play('Ann', 1);
  await play('Ann', 4);
  await play('Ann', 2);
  await play('Ann', 5, 1);
  await play('Ben', 1, 1);
  expect(['ann', 'Ben'].map(beaten)).toEqual([4, 0]);
  expect(parties.recent().map(({ kind, levels }) => `${kind} ${levels}`)).toEqual([
    'collect 0,1',
    'shed 0,4',
    'shed 0,2',
    'collect 0,5',
    'collect 0,1',
  ]);
});

it('gives a name its easier card, but not its wait', () => {
  rememberHelp('Ann', { wait: 3, shown: 4 });
  challenge(1, 'Ann', builtIn(8));
  expect(games.$game.get()).toMatchObject({ shown: [4], waits: [] });
  challenge(1, 'Ann', builtIn(3));
  expect(games.$game.get()).toMatchObject({ shown: [0] });
});

it('follows a rename, which an older backup does not undo', async () => {
  await play('Anm', 3);
  await play('Ann', 1);
  const backup = climbs.read();
  await renamePlayer('Anm', 'Ann');
  climbs.update((now) => climbs.format.merge(now, backup));
  expect(['Anm', 'Ann'].map(beaten)).toEqual([0, 3]);
});
