import { practiceChoices } from './store.ts';

export const BACKUP = [practiceChoices];
