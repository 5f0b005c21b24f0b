import { parties, partyChoices } from './history.ts';

export const BACKUP = [parties, partyChoices];
