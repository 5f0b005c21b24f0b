import { fill } from '../../../../i18n/text.ts';
import { characters } from '../../../../lib/name.ts';
import { isText, photoIn, symbolIn, type Face, type Item } from '../../rules/own/item.ts';
import { readList } from '../../rules/own/list.ts';
import type { OwnDeck } from '../../rules/own/recipe.ts';
import type { MakerMessages } from './messages/index.ts';
import type { MakerTexts } from './texts.ts';

const MOST_NAMED = 12;
const LONGEST_NAMED = 48;

function shortened(text: string): string {
  const start = characters(text.slice(0, 4 * LONGEST_NAMED))
    .slice(0, LONGEST_NAMED)
    .join('');
  return start === text ? text : `${start}…`;
}

/** Fills a message's `{list}`. Each name is isolated, so that right-to-left ones keep their order. */
export function naming(
  t: MakerMessages,
  message: string,
  names: readonly string[],
  most = MOST_NAMED,
): string {
  const first = names.slice(0, most).map((name) => `\u2068${shortened(name)}\u2069`);
  const [list, n] = [first.join(', '), names.length - first.length];
  const sentence = fill(message, { list: n > 0 ? fill(t.andMore, { list, n }) : list });
  return sentence.replace('…\u2069.', '…\u2069');
}

/** A photo goes by its place among the deck's pictures. */
export function faceLabel(t: MakerTexts, face: Face, pictures: readonly Item[]): string {
  if (isText(face)) return face;
  const symbol = symbolIn(face);
  const n = pictures.findIndex(([other]) => photoIn(other) === photoIn(face)) + 1;
  return symbol ? t.decks.names[symbol] : fill(t.decks.photo, { n });
}

export const itemLabel = (t: MakerTexts, item: Item, pictures: readonly Item[]): string =>
  item.map((face) => faceLabel(t, face, pictures)).join(' = ');

export const exampleDeck = (t: MakerMessages): OwnDeck => ({
  name: '',
  items: readList(t.example) ?? [],
});
