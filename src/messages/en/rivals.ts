export default {
  rivals: {
    snail: 'Dawdle',
    koala: 'Snooze',
    penguin: 'Waddle',
    rabbit: 'Hops',
    monkey: 'Jinks',
    fox: 'Sly',
    tiger: 'Dazzle',
    dinosaur: 'Rex',
  },

  computer: {
    title: 'Computer',
    playedBy: 'Played by (seat {n})',
    person: 'A person',
    level: '{name}, level {n}',
  },

  ladder: {
    title: 'The ladder',
    description: 'Eight rivals, each quicker than the last. How high can you climb?',
    resume: 'Resume the ladder',
  },
};
