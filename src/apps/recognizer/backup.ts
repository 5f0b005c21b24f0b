import { choices } from './player/choices.ts';
import { days } from './modes/daily/history.ts';
import { duels } from './modes/duel/history.ts';
import { results } from './records/results.ts';

/** Runs under way are left out: their clocks would have run on by the time of an import. */
export const RECOGNIZER_BACKUP = [results, days, duels, choices];
