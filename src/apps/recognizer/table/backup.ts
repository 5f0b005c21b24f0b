import { namedWaits, seated } from './choices.ts';

export const BACKUP = [namedWaits, seated];
