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
    name: 'Your name',
    choose: 'Your rival',
    beaten: '{name}, level {n}, beaten',
    hint: 'Beat a rival to climb higher. Feeling quick? Pick one further up.',
    // What each rival says before a game.
    dares: {
      snail: 'No hurry. I’m on my way…',
      koala: 'Yawn. Wake me when it’s my turn.',
      penguin: 'I only wobble. I never fall!',
      rabbit: 'Hop, hop! Can you keep up?',
      monkey: 'That card? Mine now! Hee hee.',
      fox: 'I’ve got my eye on it already.',
      tiger: 'Blink, and I’ve pounced.',
      dinosaur: 'ROAR! Nobody gets past me.',
    },
    // What each says when beaten.
    yields: {
      snail: 'Oh! Is it over already?',
      koala: 'Now I’m wide awake!',
      penguin: 'Whoops! You knocked me over.',
      rabbit: 'My ears are still spinning!',
      monkey: 'No fair! Have a banana.',
      fox: 'Clever! You outfoxed me.',
      tiger: 'Grr. You’ve earned your stripes.',
      dinosaur: 'You did it! The crown is yours!',
    },
    again: 'Good game! Dare to try again?',
    progress: 'Rivals behind you: {n} of {total}',
    next: 'Next: {name}',
    skip: 'Skip ahead to {name}',
    leave: {
      label: 'Leave',
      title: 'Leave this game?',
      body: 'You keep your place on the ladder.',
      yes: 'End it',
      no: 'Keep playing',
    },
    replace: {
      title: 'End the game under way?',
      body: '{score}. A new game ends this one.',
      yes: 'New game',
      no: 'Keep it',
    },
  },
};
