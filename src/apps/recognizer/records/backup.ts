import { days } from './days.ts';
import { results } from './results.ts';

export const BACKUP = [results, days];
