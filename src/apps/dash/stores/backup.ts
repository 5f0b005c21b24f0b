import { choices } from './choices.ts';
import { scores, times } from './records.ts';

export const DASH_BACKUP = [scores, times, choices];
