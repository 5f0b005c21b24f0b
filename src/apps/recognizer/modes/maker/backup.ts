import { keptDecks } from '../../decks/own/store.ts';

export const BACKUP = [keptDecks];
