export const en = {
  title: 'Challenge',
  description: 'A friend has set a time. Play the same cards and beat it.',
  challenges: '{name} challenges you',
  pitch:
    'Play the same {cards}, and find the one symbol that each pair shares. A marker on the progress bar shows the pace to beat.',
  name: 'Your name (optional)',
  refusals: {
    missing: 'This link holds no challenge. Ask your friend to send it again.',
    damaged:
      'This challenge link was cut short or altered, so its cards cannot be dealt. Ask your friend to send it again.',
    newer: 'This challenge comes from a newer release. Reload while online to update.',
  },
  stakes: {
    leave: 'You can open the link again later. The clock is still running.',
    restart: 'You get the same cards again. The clock is still running.',
  },
  won: 'You win!',
  lost: 'Not this time',
  tied: 'Dead heat!',
  you: 'You',
  time: 'Time',
  average: 'Average',
  fastest: 'Fastest',
  quicker: 'Matches won',
  unranked: 'Not ranked: these cards can be learned.',
  resume: 'Resume the challenge',
};
