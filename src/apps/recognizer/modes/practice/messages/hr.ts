import type { en } from './en.ts';

export const hr: typeof en = {
  title: 'Vježba',
  description: 'Bez sata i s manje simbola, za malu djecu i za zagrijavanje.',
  pitch: 'Bez sata i bez ljestvice. Igraj polako i pogledaj kako se zove svaki simbol koji nađeš.',
  find: 'Što je na obje karte?',
  found: 'Pogoci',
  hint: 'Pomoć',
  leave: 'Izađi',
  allFound: 'Svi su pronađeni!',
  again: 'Igraj opet',
  done: 'Gotovo',
  resume: 'Nastavi vježbu',
  replace: {
    title: 'Krenuti ispočetka?',
    body: 'Vježba je u tijeku: pronađeno {done} od {total}. Nova će je prekinuti.',
    yes: 'Ispočetka',
    no: 'Zadrži je',
  },
};
