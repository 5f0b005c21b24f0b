import { For, Show, type JSX } from 'solid-js';
import type { Faces } from '#decks/faces.tsx';
import { isText } from '#decks/rules/item.ts';
import { ownItems, type DeckRecipe } from '#decks/rules/recipe.ts';
import { fill, plural } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { range } from '#lib/list.ts';
import { poolOf } from '../rules/any-deck.ts';
import { Banner, Celebration } from '#ui/Celebration.tsx';
import { Mascot } from '#ui/Mascot.tsx';
import { ItemCard } from '../cards/ItemCard.tsx';
import './RoundEnd.css';

interface Props {
  deck: DeckRecipe;
  faces: Faces;
  /** The ids of the items that were asked, and of those among them that were missed. */
  items: string[];
  missed: string[];
  /** A picture of how the whole deck stands. */
  standing?: JSX.Element;
  /** The buttons. */
  children: JSX.Element;
}

/** The turtle, practice's mascot. */
const LOOK = 2;

/** Rows of equal length, so that no star is left alone on the last. */
const starsARow = (count: number): number => Math.ceil(count / Math.ceil(count / 20));

/** A deck of pictures alone is for small children, who get no score. */
export const isScored = (deck: DeckRecipe): boolean => ownItems(deck).flat().some(isText);

/** What a round came to, with the items to look at again, or else all that were found. */
export function RoundEnd(props: Props): JSX.Element {
  const right = (): number => props.items.length - props.missed.length;
  const showsMissed = (): boolean => isScored(props.deck) && props.missed.length > 0;
  const shown = (): string[] => (showsMissed() ? props.missed : props.items);
  function headline(): { name: string; words?: string } {
    const total = props.items.length;
    if (isScored(props.deck))
      return { name: fill(t.practice.score, { n: right(), total }), words: t.practice.firstPress };
    const isAll = total === poolOf(props.deck).ids.length;
    return { name: isAll ? t.practice.allFound : plural(t.practice.someFound, total) };
  }

  return (
    <Celebration look={LOOK} label={Object.values(headline()).join(' ')} class="round-end">
      <div class="round-score" classList={{ 'is-scored': isScored(props.deck) }}>
        <Mascot look={LOOK} crowned={!showsMissed()} />
        <Banner {...headline()} />
        <Show when={isScored(props.deck)}>
          <div
            class="round-stars"
            aria-hidden="true"
            style={{ '--a-row': starsARow(props.items.length) }}
          >
            <For each={range(props.items.length)}>
              {(at) => (
                <svg class="drawing" classList={{ won: at < right() }} viewBox="-50 -50 100 100">
                  <path d="M0-42 14-14 44-10 22 12 27 42 0 28-27 42-22 12-44-10-14-14z" />
                </svg>
              )}
            </For>
          </div>
        </Show>
        {props.standing}
      </div>
      <section class="panel round-items" classList={{ 'are-many': !showsMissed() }}>
        <Show when={showsMissed()}>
          <h2>{t.practice.missed}</h2>
        </Show>
        <ul>
          <For each={shown()}>
            {(id) => (
              <li data-missed-item={props.missed.includes(id) ? id : undefined}>
                <ItemCard id={id} deck={props.deck} faces={props.faces} />
              </li>
            )}
          </For>
        </ul>
      </section>
      <div class="row round-actions">{props.children}</div>
    </Celebration>
  );
}
