export const en = {
  title: 'Party',
  description: 'Two to four people round one screen, racing for the card in the middle.',
  pitch: 'On your own card, press the symbol that is also in the middle.',
  recent: 'Latest parties',
  leave: {
    label: 'Leave',
    title: 'Leave this party?',
    body: 'The score so far will not be saved.',
    yes: 'End it',
    no: 'Keep playing',
  },
  resume: 'Resume the party',
  replace: {
    title: 'End the party under way?',
    body: '{score}. A new party ends this one.',
    yes: 'New party',
    no: 'Keep it',
  },
};
