import { duelChoices, duels } from './history.ts';

export const BACKUP = [duels, duelChoices];
