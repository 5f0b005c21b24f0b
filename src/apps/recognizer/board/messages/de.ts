import type { en } from './en.ts';

export const de: typeof en = {
  current: 'Deine Karte',
  next: 'Nächste',
  wrong: 'Das nicht',
};
