export const en = {
  title: 'Practice',
  description: 'No clock and smaller cards, for small children and for warming up.',
  pitch: 'No clock, no rankings. Take your time, and see the name of each symbol you find.',
  find: 'Find the one on both cards',
  found: 'Matches',
  hint: 'Hint',
  leave: 'Leave',
  allFound: 'You found them all!',
  again: 'Play again',
  done: 'Done',
  resume: 'Resume practice',
  replace: {
    title: 'Start afresh?',
    body: 'A practice is under way, with {done} of {total} found. A new one ends it.',
    yes: 'Start afresh',
    no: 'Keep it',
  },
};
