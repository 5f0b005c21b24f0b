export const en = {
  title: 'Duel',
  description: 'Two people, one screen between them. The first to find the symbol takes the point.',
  pitch: 'Lay the screen between you. Press the shared symbol on your own card first.',
  recent: 'Latest duels',
  leave: {
    label: 'Leave',
    title: 'Leave this duel?',
    body: 'The score so far will not be saved.',
    yes: 'End it',
    no: 'Keep playing',
  },
  resume: 'Resume the duel',
  replace: {
    title: 'End the duel under way?',
    body: '{score}. A new duel ends this one.',
    yes: 'New duel',
    no: 'Keep it',
  },
};
