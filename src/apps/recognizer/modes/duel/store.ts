import { computed } from 'nanostores';
import { latestOf } from '../../table/fields.ts';
import { createTableStore, type TableMode } from '../../table/store.ts';
import { asPlayed, duelChoices, duels, OPEN_DUELS } from './history.ts';

export const DUEL: TableMode = {
  seating: 'duel',
  open: OPEN_DUELS,
  choices: duelChoices,
  $played: computed(duels.$value, (value) => value.duels.map(asPlayed)),
  record({ names, target, seed, dealVersion, startedAt, points }) {
    const takers = points.map(({ seat }) => seat);
    const duel = { names, target, seed, dealVersion, startedAt, points: takers };
    duels.update((value) => ({ duels: latestOf(value.duels, [duel]) }));
  },
};

/** The store that the page's islands share. */
export const duelStore = createTableStore(DUEL);
