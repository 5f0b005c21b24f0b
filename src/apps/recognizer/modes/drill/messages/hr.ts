import type { en } from './en.ts';

export const hr: typeof en = {
  title: 'Trening',
  description:
    'Partija izvan ljestvice u kojoj je otprilike svako drugo rješenje jedan od tvojih najsporijih simbola.',
  nothing: 'U ovoj adresi nema simbola za vježbu. Statistika će naći tvoje najsporije.',
  symbol: 'Simbol',
  before: 'Prije',
  now: 'Sada',
  method: 'Svako je vrijeme srednje po redu među svojim pogocima. Trening ne ulazi na ljestvicu.',
  faster: 'Brže kod {n} od {total}',
  again: 'Još jednom',
  stats: 'Statistika',
  resume: 'Nastavi trening',
};
