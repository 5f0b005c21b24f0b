import type { en } from './en.ts';

export const hr: typeof en = {
  others: 'Druge igre za jednim zaslonom',
  player: 'Igrač {n}',
  name: 'Ime {n}. igrača',
  seatCount: 'Koliko vas igra',
  players: '{n} igrača',
  known: 'Prijašnja imena',
  wait: {
    label: 'Čekanje: {name}',
    none: 'Odmah',
    some: 'Čeka {n} s',
    help: 'Uz čekanje karta jačeg igrača nakon svakog boda ostaje nekoliko sekundi skrivena.',
  },
  target: 'Bodova za pobjedu',
  tooSmall: 'Ovdje bi neki simboli bili široki samo {px} px.',
  fewer: 'Uzmi {n} simbola na karti',
  oneMouse: 'Ovaj zaslon nije na dodir, a jedan miš za sve nije neka zabava.',
  rooms: 'Igrajte u sobi uživo, svatko na svom uređaju.',
  middle: 'Srednja karta',
  points: 'Bodovi: {n} od {target}',
  out: 'Krivo. Čekaj…',
  wins: 'pobjeđuje!',
  figures: { player: 'Igrač', points: 'Bodovi', fastest: 'Najbrže', wins: 'Pobjede' },
  evenOut: 'Izjednači čekanjem',
  rematch: 'Uzvrat',
  done: 'Gotovo',
};
