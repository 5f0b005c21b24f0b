// An item as a card, for a report and for a room's ending.
import { createMemo, Index, Show, type JSX } from 'solid-js';
import { facesOf, nameOfFace } from '#decks/any-deck.tsx';
import { idAt } from '#decks/rules/faces.ts';
import type { Item } from '#decks/rules/item.ts';
import type { OwnDeck } from '#decks/rules/recipe.ts';
import { fontFor } from '#ui/font/faces.ts';
import { fill, phrase } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { ItemCard } from '#recognizer/cards/ItemCard.tsx';
import type { HardItem } from '#recognizer/rules/misses.ts';
import './HardCard.css';

export const faceNames = (item: Item): string[] => item.map((face) => nameOfFace(face, item, 0));

/** `dog – Hund` */
export const itemName = (item: Item): string => faceNames(item).join(' – ');

export function ItemText(props: { text: string }): JSX.Element {
  return <bdi classList={fontFor(props.text)}>{props.text}</bdi>;
}

/** A report has its items without their deck, so each is a deck of one. */
function Card(props: { item: Item }): JSX.Element {
  const deck = createMemo((): OwnDeck => ({ kind: 'own', name: '', items: [props.item] }));
  return <ItemCard id={idAt(0)} deck={deck()} faces={facesOf(deck())} />;
}

/** Beyond so many, a ring's parts would be too thin to count. */
const MOST_PARTS = 40;

/** A part for each player who met the item, red for those who missed it. */
function Ring(props: Pick<HardItem, 'met' | 'missed'>): JSX.Element {
  const gap = (): number => props.met / 130;
  return (
    <svg class="ring" viewBox="-50 -50 100 100" aria-hidden="true">
      <circle r="45" class="edge" />
      <circle r="45" class="found" />
      <circle
        r="45"
        class="missed"
        pathLength={props.met}
        stroke-dasharray={`${props.missed} ${props.met}`}
      />
      <Show when={props.met > 1 && props.met <= MOST_PARTS}>
        <circle r="45" pathLength={props.met} stroke-dasharray={`${gap()} ${1 - gap()}`} />
      </Show>
    </svg>
  );
}

/** What was pressed in an item's place, and by how many. */
export function Instead(props: { item: Item; count?: number }): JSX.Element {
  return (
    <small class="instead" translate="no">
      {phrase(t.misses.instead, { item: <ItemText text={itemName(props.item)} /> })}
      {(props.count ?? 0) > 1 && ` (${props.count}×)`}
    </small>
  );
}

export const missedOf = ({ missed, met }: HardItem): string => fill(t.misses.of, { missed, met });

export function HardCards(props: { items: HardItem[] }): JSX.Element {
  return (
    <ol class="hard-cards">
      <Index each={props.items}>
        {(hard) => (
          <li data-hard-item data-missed={hard().missed}>
            <div class="ringed">
              <Ring met={hard().met} missed={hard().missed} />
              <Card item={hard().item} />
            </div>
            <strong translate="no">{missedOf(hard())}</strong>{' '}
            <Show when={hard().instead}>{(instead) => <Instead {...instead()} />}</Show>
          </li>
        )}
      </Index>
    </ol>
  );
}

export function MissedCards(props: { misses: { item: Item; pressed: Item }[] }): JSX.Element {
  return (
    <ul class="hard-cards">
      <Index each={props.misses}>
        {(miss) => (
          <li data-missed-item>
            <Card item={miss().item} />
            <Instead item={miss().pressed} />
          </li>
        )}
      </Index>
    </ul>
  );
}
