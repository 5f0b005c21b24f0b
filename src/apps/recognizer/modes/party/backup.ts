import { duelChoices, partyChoices } from './store.ts';

export const BACKUP = [duelChoices, partyChoices];
