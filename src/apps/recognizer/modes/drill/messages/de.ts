import type { en } from './en.ts';

export const de: typeof en = {
  title: 'Training',
  description:
    'Ein Lauf ohne Wertung, in dem etwa jede zweite Lösung eines deiner langsamsten Symbole ist.',
  nothing: 'Diese Adresse nennt keine Symbole zum Üben. Die Statistik findet deine langsamsten.',
  symbol: 'Symbol',
  before: 'Vorher',
  now: 'Jetzt',
  method: 'Jede Zeit ist die mittlere ihrer Treffer. Das Training wird nicht gewertet.',
  faster: 'Schneller bei {n} von {total}',
  again: 'Noch einmal',
  stats: 'Statistik',
  resume: 'Training fortsetzen',
};
