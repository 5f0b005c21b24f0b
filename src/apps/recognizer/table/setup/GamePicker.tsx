import { For, type JSX } from 'solid-js';
import { href, withQuery } from '#i18n/links.ts';
import { t } from '#i18n/texts.ts';
import { Icon } from '#ui/Icon.tsx';
import { deckHref } from '#decks/address.ts';
import { canBeSent, type DeckRecipe } from '#decks/rules/recipe.ts';
import type { GameKind } from '#recognizer/rules/games/list.ts';
import { TABLE_KINDS } from '../fields.ts';
import './GamePicker.css';

const PICTURES = import.meta.glob<string>('/src/art/games/*.svg', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** The ways to play together that have a page of their own, by their route. */
const PAGES = ['tournament', 'ladder', 'room'] as const;

export type Way = GameKind | (typeof PAGES)[number];

export function GamePicture(props: { of: Way }): JSX.Element {
  return <img src={PICTURES[`/src/art/games/${props.of}.svg`]} alt="" width="144" height="96" />;
}

/** The address of a way to play. A deck that was chosen for the occasion goes along. */
export function hrefTo(way: Way, deck: DeckRecipe): string {
  const page = PAGES.find((one) => one === way);
  const route = `${page ?? 'party'}/`;
  const goesAlong = deck.kind === 'own' && (page !== 'room' || canBeSent(deck));
  const address = goesAlong ? deckHref(route, deck) : href(route);
  return page ? address : withQuery(address, { game: way });
}

interface Props {
  current: Way;
  deck: DeckRecipe;
  /** For a page that can show another game's set-up without loading anew. */
  onChoose?: (kind: GameKind) => void;
}

/** Every way to play together, each as a picture of its rule. */
export function GamePicker(props: Props): JSX.Element {
  function onClick(event: MouseEvent, way: Way): void {
    const kind = TABLE_KINDS.find((one) => one === way);
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (way === props.current || (kind && props.onChoose)) event.preventDefault();
    if (kind) props.onChoose?.(kind);
  }
  const ways = [
    ...TABLE_KINDS.map((way) => ({ way, name: t.games[way].name })),
    ...PAGES.map((way) => ({ way, name: t.table.pages[way] })),
  ];

  return (
    <nav class="game-picker" aria-label={t.table.game}>
      <For each={ways}>
        {({ way, name }) => (
          <a
            class="button"
            href={hrefTo(way, props.deck)}
            aria-current={way === props.current}
            onClick={(event) => onClick(event, way)}
          >
            <Icon name="check" />
            <GamePicture of={way} />
            {name}
          </a>
        )}
      </For>
    </nav>
  );
}
