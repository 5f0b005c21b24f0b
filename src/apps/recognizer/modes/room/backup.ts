import { roomChoices } from './seats.ts';

export const BACKUP = [roomChoices];
