// The host's device keeps the whole list. A room gets as much of it as one game needs.
import { wholeOf } from '#decks/next-game.ts';
import { partOf } from '#decks/rules/part.ts';
import {
  canBeSent,
  isSameRecipe,
  shrunkTo,
  sizeOf,
  SYMBOLS_A_CARD,
  type DeckRecipe,
} from '#decks/rules/recipe.ts';
import { GAMES } from '#recognizer/rules/games/list.ts';
import { MOST_BYTES } from '#recognizer/rules/room/limits.ts';
import type { Setup, ToRoom } from '#recognizer/rules/room/protocol.ts';
import type { Inside } from './visit.ts';

/** Leaves room for the rest of the message. */
const MOST_DECK_BYTES = MOST_BYTES - 1000;

/** However many play, hardly more than this many come close to winning. */
const CONTENDERS = 10;

const fits = (deck: DeckRecipe): boolean =>
  new TextEncoder().encode(JSON.stringify(deck)).length <= MOST_DECK_BYTES;

/** Where the items are long, fewer of them go, and at last fewer symbols a card. */
function fitting(deck: DeckRecipe, seed: number, answers: number): DeckRecipe {
  if (deck.kind === 'built-in') return deck;
  const part = partOf(deck, seed, answers);
  if (fits(part)) return part;
  if (answers > 0) return fitting(deck, seed, Math.floor(answers * 0.8));
  const fewer = SYMBOLS_A_CARD.findLast((size) => size < sizeOf(deck));
  return fewer ? fitting(shrunkTo(deck, fewer), seed, 0) : part;
}

const answersIn = ({ kind, length }: Setup, playerCount: number): number =>
  GAMES[kind].mostAnswers({ target: length }, Math.min(playerCount, CONTENDERS));

/** A message as it goes to the room. Each start draws afresh from the deck as it is now. */
export function withSentDeck(message: ToRoom, room: Inside): ToRoom {
  if (message.type !== 'choose' && message.type !== 'start') return message;
  const { setup } = message;
  // The room's own deck stays as it is until then, since a racer may still be playing it.
  if (message.type === 'choose' && isSameRecipe(setup.deck, room.setup.deck)) return message;
  const whole = wholeOf(setup.deck);
  const seed = message.type === 'start' ? message.seed : 0;
  const deck = fitting(
    canBeSent(whole) ? whole : setup.deck,
    seed,
    answersIn(setup, room.view.members.length),
  );
  return { ...message, setup: { ...setup, deck } };
}
