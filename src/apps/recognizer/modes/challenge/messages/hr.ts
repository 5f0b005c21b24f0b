import type { en } from './en.ts';

export const hr: typeof en = {
  title: 'Izazov',
  description: 'Netko je postavio vrijeme. Odigraj iste karte još brže.',
  challenges: '{name} te izaziva',
  pitch:
    'Odigraj istih {cards} i u svakom paru pronađi zajednički simbol. Oznaka na traci napretka pokazuje tempo koji treba nadmašiti.',
  name: 'Tvoje ime (po želji)',
  refusals: {
    missing: 'U ovoj poveznici nema izazova. Zamoli da ti je pošalju ponovno.',
    damaged:
      'Ova je poveznica skraćena ili izmijenjena, pa se karte ne mogu podijeliti. Zamoli da ti je pošalju ponovno.',
    newer:
      'Ovaj izazov potječe iz novijeg izdanja. Za ažuriranje osvježi stranicu dok si na mreži.',
  },
  stakes: {
    leave: 'Poveznicu možeš kasnije opet otvoriti. Sat i dalje teče.',
    restart: 'Opet dobivaš iste karte. Sat i dalje teče.',
  },
  won: 'Pobjeda!',
  lost: 'Ne ovaj put',
  tied: 'Neriješeno!',
  you: 'Ti',
  time: 'Vrijeme',
  average: 'Prosjek',
  fastest: 'Najbrže',
  quicker: 'Brži pogoci',
  unranked: 'Ne ulazi na ljestvicu: ove se karte mogu naučiti.',
  resume: 'Nastavi izazov',
};
