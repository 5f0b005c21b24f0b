import type en from '../en/rivals.ts';

export default {
  rivals: {
    snail: 'Sporko',
    koala: 'Pospanko',
    penguin: 'Gegavko',
    rabbit: 'Skočko',
    monkey: 'Vragolan',
    fox: 'Lukavko',
    tiger: 'Munja',
    dinosaur: 'Reks',
  },

  computer: {
    title: 'Računalo',
    playedBy: 'Tko igra ({n}. mjesto)',
    person: 'Osoba',
    level: '{name}, razina {n}',
  },

  ladder: {
    title: 'Ljestve',
    description: 'Osam suparnika, svaki brži od prethodnog. Koliko se visoko možeš popeti?',
    resume: 'Nastavi na ljestvama',
    name: 'Tvoje ime',
    choose: 'Tvoj suparnik',
    beaten: '{name}, razina {n}, pobijeđen',
    hint: 'Svakom pobjedom penješ se više. Ide ti brzo? Odaberi nekoga bliže vrhu.',
    dares: {
      snail: 'Samo polako. Stižem…',
      koala: 'Zijev. Probudi me kad dođem na red.',
      penguin: 'Samo se gegam. Nikad ne padam!',
      rabbit: 'Hop, hop! Možeš li me pratiti?',
      monkey: 'Ta karta? Sad je moja! Hi-hi.',
      fox: 'Već sam bacio oko na to.',
      tiger: 'Trepneš, a ja već skočim.',
      dinosaur: 'GRRR! Pokraj mene nitko ne prolazi.',
    },
    yields: {
      snail: 'O! Zar je već gotovo?',
      koala: 'Sad sam se razbudio!',
      penguin: 'Opa! Ipak sam pao.',
      rabbit: 'Još mi se vrte uši!',
      monkey: 'Nije fer! Evo ti banana.',
      fox: 'Pametno! Lukavije i od lisca.',
      tiger: 'Grr. U tebi čuči tigar.',
      dinosaur: 'Bravo! Kruna je tvoja!',
    },
    again: 'Dobra igra! Usuđuješ li se opet?',
    progress: 'Suparnici iza tebe: {n} od {total}',
    next: 'Dalje: {name}',
    skip: 'Preskoči, čeka te {name}',
    leave: {
      label: 'Izađi',
      title: 'Izaći iz ove igre?',
      body: 'Tvoje mjesto na ljestvama ostaje.',
      yes: 'Završi',
      no: 'Nastavi igrati',
    },
    replace: {
      title: 'Završiti igru koja je u tijeku?',
      body: '{score}. Nova igra završava ovu.',
      yes: 'Nova igra',
      no: 'Zadrži',
    },
  },
} satisfies typeof en;
