import { ladderChoices } from './store.ts';

export const BACKUP = [ladderChoices];
