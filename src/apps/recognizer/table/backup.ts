import { namedHelp, seated } from './choices.ts';
import { parties } from './history.ts';

export const BACKUP = [parties, namedHelp, seated];
