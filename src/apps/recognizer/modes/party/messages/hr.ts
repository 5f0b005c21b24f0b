import type { en } from './en.ts';

export const hr: typeof en = {
  title: 'Zabava',
  description: 'Dvoje do četvero igrača oko jednog zaslona, u utrci za kartu u sredini.',
  pitch: 'Na svojoj karti pritisni simbol koji je i na srednjoj.',
  recent: 'Zadnje zabave',
  leave: {
    label: 'Izađi',
    title: 'Izaći iz igre?',
    body: 'Dosadašnji rezultat neće se spremiti.',
    yes: 'Prekini',
    no: 'Igraj dalje',
  },
  resume: 'Nastavi zabavu',
  replace: {
    title: 'Prekinuti zabavu u tijeku?',
    body: '{score}. Nova će zabava prekinuti ovu.',
    yes: 'Nova zabava',
    no: 'Zadrži je',
  },
};
