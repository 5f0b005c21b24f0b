import type { en } from './en.ts';

export const hr: typeof en = {
  description:
    'Dvije okrugle karte, jedan zajednički simbol i sat koji teče. Besplatno, radi i bez mreže.',
  help: 'Pomoć',
  rankings: 'Ljestvica',
  settings: 'Postavke',
  stats: 'Statistika',
  more: 'Još igara',
};
