// Draws and names the faces of any deck. A ranked run loads only `faces.tsx`.
import {
  createEffect,
  createMemo,
  createSignal,
  createUniqueId,
  Match,
  Switch,
  type Accessor,
  type JSX,
} from 'solid-js';
import { isExtraDrawing, nameIn } from '#art/dictionary/index.ts';
import { $names, hasDictionary, loadDictionary, ownLanguage } from '#art/dictionary/load.ts';
import { fill, withCommas } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { itemAt } from '#lib/list.ts';
import { faceOf, outlinesOf, PHOTO_RADIUS, placeOf } from './rules/faces.ts';
import { isText, photoIn, symbolIn, type Face, type Item } from './rules/item.ts';
import {
  isSameRecipe,
  needsDictionary,
  photosOf,
  type DeckRecipe,
  type OwnDeck,
} from './rules/recipe.ts';
import { SYMBOL_FACES, SymbolFace, symbolName, type Faces } from './faces.tsx';
import { areHeld, loadPhotos, $photoUrls } from './photos.ts';
import { useStore } from '#ui/store.ts';
import { Words } from './Words.tsx';

/** Half of the ring, which is 3 wide, lies outside the picture. */
const RADIUS = PHOTO_RADIUS * 50 - 1.5;

function Photo(props: { id: string }): JSX.Element {
  const clip = createUniqueId();
  const urls = useStore($photoUrls, $photoUrls.get());
  return (
    <g>
      <clipPath id={clip}>
        <circle r={RADIUS} />
      </clipPath>
      <image
        href={urls()[props.id]}
        x={-RADIUS}
        y={-RADIUS}
        width={2 * RADIUS}
        height={2 * RADIUS}
        clip-path={`url(#${clip})`}
      />
      <circle r={RADIUS} fill="none" stroke-width="3" />
    </g>
  );
}

function Drawn(props: { id: string }): JSX.Element {
  createEffect(() => isExtraDrawing(props.id) && void loadDictionary());
  return <SymbolFace shown={{ id: props.id }} />;
}

/** A face of any kind, in SVG. */
export function OwnFace(props: { face: Face; tint?: number }): JSX.Element {
  return (
    <Switch>
      <Match when={isText(props.face) && props.face}>
        {(text) => <Words text={text()} tint={props.tint} />}
      </Match>
      <Match when={symbolIn(props.face)}>{(id) => <Drawn id={id()} />}</Match>
      <Match when={photoIn(props.face)}>{(id) => <Photo id={id()} />}</Match>
    </Switch>
  );
}

export const nameOfDrawing = (id: string): string =>
  isExtraDrawing(id) && hasDictionary()
    ? nameIn($names.get()[ownLanguage()] ?? {}, id)
    : symbolName(id);

/** What a face is called. A photo goes by the item's name, or else by its place in the deck. */
export function nameOfFace(face: Face, item: Item, place: number): string {
  if (isText(face)) return face;
  const symbol = symbolIn(face);
  if (symbol) return nameOfDrawing(symbol);
  return item.find(isText) ?? fill(t.decks.photo, { n: place + 1 });
}

export function facesOf(recipe: DeckRecipe, lost: string[] = []): Faces {
  if (recipe.kind === 'built-in') return SYMBOL_FACES;
  // A photo that the browser has dropped shows its number, so the deck still plays.
  const drawn = (face: Face, id: string): Face =>
    lost.includes(photoIn(face) ?? '') ? `#${placeOf(id) + 1}` : face;
  return {
    load: needsDictionary(recipe) ? loadDictionary : undefined,
    outlineOf: outlinesOf(recipe),
    nameOf(shown) {
      const place = placeOf(shown.id);
      return nameOfFace(faceOf(recipe, shown), itemAt(recipe.items, place), place);
    },
    Face: (props) => (
      <OwnFace face={drawn(faceOf(recipe, props.shown), props.shown.id)} tint={props.tint} />
    ),
  };
}

/** The faces of any deck, once its drawings and photos are ready: all photos, or those that are `needed`. */
export function useFaces(
  recipe: Accessor<DeckRecipe | undefined>,
  needed: (deck: DeckRecipe) => string[] = photosOf,
): Accessor<Faces | undefined> {
  const current = createMemo(recipe, undefined, { equals: isSameRecipe });
  const [loaded, setLoaded] = createSignal<{ deck: DeckRecipe; lost: string[] }>();

  async function load(deck: DeckRecipe, ids: string[]): Promise<void> {
    const found = await loadPhotos(ids);
    if (deck === current()) setLoaded({ deck, lost: ids.filter((id) => !found[id]) });
  }

  const isWaiting = (deck: DeckRecipe): boolean => !areHeld(needed(deck));
  createEffect(() => {
    const deck = current();
    if (deck && isWaiting(deck)) void load(deck, needed(deck));
    if (deck && needsDictionary(deck)) void loadDictionary();
  });

  const faces = createMemo(() => {
    const deck = current();
    if (deck && needsDictionary(deck) && !hasDictionary()) return undefined;
    if (!deck || !isWaiting(deck)) return deck && facesOf(deck);
    return loaded()?.deck === deck ? facesOf(deck, loaded()?.lost) : undefined;
  });
  return faces;
}

/** A deck's name. One that was given none goes by its first words, which tell it from the others. */
export function titleOf({ name, items }: Pick<OwnDeck, 'name' | 'items'>): string {
  const words = items.flatMap((item) => item.find(isText) ?? []).slice(0, 2);
  return name || (words.length > 0 ? `${withCommas(words)}…` : t.decks.unnamed);
}
