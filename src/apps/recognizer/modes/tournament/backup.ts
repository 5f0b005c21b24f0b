import { OPEN_TOURNAMENTS, tournamentChoices, tournaments } from './history.ts';

export const BACKUP = [tournaments, OPEN_TOURNAMENTS.store, tournamentChoices];
