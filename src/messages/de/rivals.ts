import type en from '../en/rivals.ts';

export default {
  rivals: {
    snail: 'Trödel',
    koala: 'Schlummi',
    penguin: 'Watschel',
    rabbit: 'Hoppel',
    monkey: 'Faxe',
    fox: 'Pfiffi',
    tiger: 'Blitz',
    dinosaur: 'Rex',
  },

  computer: {
    title: 'Computer',
    playedBy: 'Gespielt von (Platz {n})',
    person: 'Mensch',
    level: '{name}, Stufe {n}',
  },

  ladder: {
    title: 'Die Leiter',
    description: 'Acht Gegner, einer flinker als der andere. Wie hoch kommst du?',
    resume: 'Weiter auf der Leiter',
  },
} satisfies typeof en;
