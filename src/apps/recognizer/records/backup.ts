import { results } from './results.ts';

export const BACKUP = [results];
