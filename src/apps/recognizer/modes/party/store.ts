import { computed } from 'nanostores';
import { playedOf } from '../../rules/table-game.ts';
import { latestOf } from '../../table/fields.ts';
import { createTableStore, type TableMode } from '../../table/store.ts';
import { parties, partyChoices, OPEN_PARTIES } from './history.ts';

export const PARTY: TableMode = {
  seating: 'party',
  open: OPEN_PARTIES,
  choices: partyChoices,
  $played: computed(parties.$value, (value) => value.parties),
  record(game) {
    parties.update((value) => ({ parties: latestOf(value.parties, [playedOf(game)]) }));
  },
};

/** The store that the page's islands share. */
export const partyStore = createTableStore(PARTY);
