import type { en } from './en.ts';

export const de: typeof en = {
  description:
    'Zwei runde Karten, ein gemeinsames Symbol, und die Uhr läuft. Kostenlos und auch offline.',
  help: 'Hilfe',
  rankings: 'Rangliste',
  settings: 'Optionen',
  stats: 'Statistik',
  more: 'Weitere Spiele',
};
