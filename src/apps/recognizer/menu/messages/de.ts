import type { en } from './en.ts';

export const de: typeof en = {
  description:
    'Zwei runde Karten, ein gemeinsames Symbol, und die Uhr läuft. Kostenlos und auch offline.',
  help: 'Hilfe',
  rankings: 'Rangliste',
  settings: 'Optionen',
  stats: 'Statistik',
  more: 'Weitere Spiele',
  groups: { together: 'Gemeinsam', cards: 'Mehr Karten', others: 'Andere Spiele' },
  lesson: {
    rule: 'Ein Symbol ist auf beiden Karten. Tippe es an!',
    wrong: '{symbol}: nur auf einer Karte. Tippe auf das eingekreiste Symbol, das beide haben.',
    right: 'Ja, auf beiden: {symbol}! Finde das nächste selbst.',
    done: 'Das ist das ganze Spiel. Drücke Start und spiele gegen die Uhr!',
  },
};
