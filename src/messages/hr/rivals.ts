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
  },
} satisfies typeof en;
