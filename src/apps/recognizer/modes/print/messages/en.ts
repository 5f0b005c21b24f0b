import { forms } from '../../../../../i18n/text.ts';

export const en = {
  title: 'Print cards',
  description: 'The whole deck as round 85 mm cards, to print and cut out.',
  sheets: forms({ one: '{cards} on {n} sheet', other: '{cards} on {n} sheets' }),
  advice:
    'Print on A4 or Letter at 100% size, on stiff paper if you can. Cut along the dashed lines: each card is 85 mm across.',
  print: 'Print',
  preview: 'The sheets of cards, as they will be printed',
};
