import { choices } from './choices.ts';
import { days } from './daily-history.ts';
import { duels } from './duel-history.ts';
import { results } from './results.ts';

/** Runs under way are left out: their clocks would have run on by the time of an import. */
export const RECOGNIZER_BACKUP = [results, days, duels, choices];
