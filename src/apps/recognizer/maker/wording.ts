import { fill, withCommas } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { characters } from '#lib/name.ts';
import { nameOfDrawing, titleOf } from '#decks/any-deck.tsx';
import { isText, photoIn, symbolIn, type Face, type Item } from '#decks/rules/item.ts';
import { facesIn } from '#decks/rules/list/read.ts';
import { MOST_NAME_LENGTH, type OwnDeck } from '#decks/rules/recipe.ts';
import { type DeckContent } from '#decks/store.ts';

const MOST_NAMED = 12;
const LONGEST_NAMED = 48;

function shortened(text: string): string {
  const start = characters(text.slice(0, 4 * LONGEST_NAMED))
    .slice(0, LONGEST_NAMED)
    .join('');
  return start === text ? text : `${start}…`;
}

/** Fills a message's `{list}`. Each name is isolated, so that right-to-left ones keep their order. */
export function naming(message: string, names: readonly string[], most = MOST_NAMED): string {
  const first = names.slice(0, most).map((name) => `\u2068${shortened(name)}\u2069`);
  const [list, n] = [withCommas(first), names.length - first.length];
  const sentence = fill(message, { list: n > 0 ? fill(t.maker.andMore, { list, n }) : list });
  return sentence.replace('…\u2069.', '…\u2069');
}

/** A photo goes by its place among the deck's pictures. */
export function faceLabel(face: Face, pictures: readonly Item[]): string {
  if (isText(face)) return face;
  const symbol = symbolIn(face);
  const n = pictures.findIndex(([other]) => photoIn(other) === photoIn(face)) + 1;
  return symbol ? nameOfDrawing(symbol) : fill(t.decks.photo, { n });
}

export const itemLabel = (item: Item, pictures: readonly Item[]): string =>
  item.map((face) => faceLabel(face, pictures)).join(' = ');

/** Fills a message's `{list}` with those of a deck's photos, and their names. Nothing for none. */
export function namingPhotos(
  message: string,
  pictures: readonly Item[],
  ids: readonly string[],
): string | false {
  const named = pictures.filter(([face]) => ids.includes(photoIn(face) ?? ''));
  const labels = named.map((item) => itemLabel(item, pictures));
  return labels.length > 0 && naming(message, labels);
}

export function copyName(deck: DeckContent): string {
  const room = MOST_NAME_LENGTH - fill(t.maker.shelf.copyName, { name: '' }).length;
  const start = titleOf(deck)
    .slice(0, room)
    .replace(/\p{Cs}$/u, '');
  return fill(t.maker.shelf.copyName, { name: start });
}

export const exampleDeck = (): OwnDeck => ({
  kind: 'own',
  name: '',
  items: facesIn(t.maker.example),
});
