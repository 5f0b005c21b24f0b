import { choices } from './choices.ts';
import { scores, times } from './records.ts';

export const BACKUP = [scores, times, choices];
