export const en = {
  description:
    'Two round cards, one symbol in common, a running clock. Free, and it works offline.',
  help: 'Help',
  rankings: 'Rankings',
  settings: 'Settings',
  stats: 'Statistics',
  more: 'More games',
};
