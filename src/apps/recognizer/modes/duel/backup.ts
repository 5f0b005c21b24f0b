import { duels } from './history.ts';

export const BACKUP = [duels];
