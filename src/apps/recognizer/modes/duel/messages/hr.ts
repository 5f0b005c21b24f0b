import type { en } from './en.ts';

export const hr: typeof en = {
  title: 'Dvoboj',
  description: 'Dvoje igrača i jedan zaslon između njih. Tko prvi nađe simbol, osvaja bod.',
  pitch:
    'Položite uređaj između sebe. Tko prvi pritisne zajednički simbol na svojoj karti, osvaja bod.',
  recent: 'Zadnji dvoboji',
  leave: {
    label: 'Izađi',
    title: 'Izaći iz dvoboja?',
    body: 'Dosadašnji rezultat neće se spremiti.',
    yes: 'Prekini',
    no: 'Igraj dalje',
  },
  resume: 'Nastavi dvoboj',
  replace: {
    title: 'Prekinuti dvoboj u tijeku?',
    body: '{score}. Novi će dvoboj prekinuti ovaj.',
    yes: 'Novi dvoboj',
    no: 'Zadrži ga',
  },
};
