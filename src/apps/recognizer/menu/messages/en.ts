export const en = {
  description:
    'Two round cards, one symbol in common, a running clock. Free, and it works offline.',
  help: 'Help',
  rankings: 'Rankings',
  settings: 'Settings',
  stats: 'Statistics',
  more: 'More games',
  groups: { together: 'Together', cards: 'More cards', others: 'Other games' },
  lesson: {
    rule: 'One symbol is on both cards. Tap it!',
    wrong: 'Only one card has that: {symbol}. Tap the ringed symbol, which both have.',
    right: 'Yes, both have it: {symbol}! Now find the next one yourself.',
    done: 'That is the whole game. Press Start, and race the clock!',
  },
};
