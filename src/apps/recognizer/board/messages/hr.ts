import type { en } from './en.ts';

export const hr: typeof en = {
  current: 'Tvoja karta',
  next: 'Sljedeća',
  wrong: 'Nije taj',
};
