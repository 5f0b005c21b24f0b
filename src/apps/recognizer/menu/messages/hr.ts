import type { en } from './en.ts';

export const hr: typeof en = {
  description:
    'Dvije okrugle karte, jedan zajednički simbol i sat koji teče. Besplatno, radi i bez mreže.',
  help: 'Pomoć',
  rankings: 'Ljestvica',
  settings: 'Postavke',
  stats: 'Statistika',
  more: 'Još igara',
  groups: { together: 'Zajedno', cards: 'Još karata', others: 'Druge igre' },
  lesson: {
    rule: 'Jedan je simbol na obje karte. Dodirni ga!',
    wrong: 'To je samo na jednoj karti: {symbol}. Dodirni zaokruženi simbol, koji je na obje.',
    right: 'Da, na obje je: {symbol}! Sad pronađi sljedeći.',
    done: 'To je cijela igra. Pritisni Kreni i utrkuj se sa satom!',
  },
};
