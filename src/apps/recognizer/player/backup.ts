import { choices } from './choices.ts';

export const BACKUP = [choices];
