import { days } from './history.ts';

export const BACKUP = [days];
