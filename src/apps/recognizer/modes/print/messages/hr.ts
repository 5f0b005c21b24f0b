import type { en } from './en.ts';

export const hr: typeof en = {
  title: 'Ispis karata',
  description: 'Cijeli špil kao okrugle karte od 85 mm, za ispis i izrezivanje.',
  sheets: {
    one: '{cards} na {n} listu',
    few: '{cards} na {n} lista',
    other: '{cards} na {n} listova',
  },
  advice:
    'Ispiši na A4 ili Letter u veličini 100 %, po mogućnosti na tvrđi papir. Reži po isprekidanim crtama: promjer karte je 85 mm.',
  print: 'Ispiši',
  preview: 'Listovi s kartama, kako će biti ispisani',
};
