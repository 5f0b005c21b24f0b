import * as z from 'zod/mini';
import { uniqueBy } from '../../../lib/list.ts';
import { wallNow } from '../../../platform/clock.ts';
import { rows, seed } from '../../../platform/storage/format.ts';
import { saved } from '../../../platform/storage/saved.ts';
import { freshSeed } from '../../../platform/seed.ts';
import { MOST_PLAYERS, nameKey, type Player } from '../rules/players.ts';
import { isUnfinished, SETUP_STEPS, type Setup } from '../rules/setup.ts';
import { houseRules, player, time } from './fields.ts';

const seatable = (players: Player[]): Player[] =>
  uniqueBy(players, ({ name }) => nameKey(name)).slice(0, MOST_PLAYERS);

export const savedSetup = saved<Setup>({
  key: 'pad:setup',
  version: 1,
  schema: z.object({
    players: rows(player).check(z.overwrite(seatable)),
    rules: houseRules,
    seed: z.catch(seed, 0),
    step: z.catch(z.literal(SETUP_STEPS), 1),
    changedAt: time,
  }),
  merge: (mine, theirs) => (mine.players.length > 0 ? mine : theirs),
});

export function clearSetup(): void {
  savedSetup.update(() => savedSetup.empty);
}

export function dropStaleSetup(): void {
  const setup = savedSetup.read();
  if (setup.players.length > 0 && !isUnfinished(setup, wallNow())) clearSetup();
}

export function changeSetup(change: (setup: Setup) => Partial<Setup>): void {
  savedSetup.update((setup) => ({
    ...setup,
    ...change(setup),
    seed: setup.seed || freshSeed(),
    changedAt: wallNow(),
  }));
}
