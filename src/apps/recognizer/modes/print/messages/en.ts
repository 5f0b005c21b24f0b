import { forms } from '../../../../../i18n/text.ts';

export const en = {
  title: 'Print cards',
  description: 'Any deck as round or square cards, to print and cut out.',
  sheets: forms({ one: '{cards} on {n} sheet', other: '{cards} on {n} sheets' }),
  advice:
    'Print on A4 or Letter at 100% size, on stiff paper if you can, and cut along the lines. Each card is {size} mm across. Wide margins take more sheets.',
  shape: 'Shape',
  shapes: { round: 'Round', square: 'Square' },
  size: 'Size',
  sizes: { 85: 'Large', 60: 'Small' },
  withRules: 'Add a sheet with three games',
  rules: {
    title: 'Three games for a table',
    always:
      'Any two cards have exactly one thing in common. It may differ in size, or be a word on one card and its meaning on the other. Say it aloud to claim it. Everybody looks at once: there are no turns.',
    games: [
      {
        name: 'Magpies',
        players: 'Two to eight players',
        how: 'Give each player one card, and put the rest face up in a pile in the middle. Whoever first names what their card shares with the pile’s top card takes it, and lays it on their own. It is now their card. When the pile is gone, the player with the most cards wins.',
      },
      {
        name: 'Empty hands',
        players: 'Two to six players',
        how: 'Lay one card in the middle, and share out the rest evenly. Everybody holds their pile face up. Name what your top card shares with the middle one, and lay it there. Whoever first has no cards left wins. To make it fair, give quicker players a few more.',
      },
      {
        name: 'The long snake',
        players: 'Alone or together, good for small children',
        how: 'Lay one card on the table, and turn over the next. Find and name what the two share, then lay the new card beside the old one. Go on from the newest card, so that a snake grows across the table. You all win when the pile is used up. Next time, try to beat a song or a sand timer.',
      },
    ],
  },
  print: 'Print',
  preview: 'The sheets of cards, as they will be printed',
};
