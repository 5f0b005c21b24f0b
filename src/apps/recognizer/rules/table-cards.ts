// Which cards lie on a table, and how a point changes them.
import { SYMBOLS_A_CARD } from '#decks/rules/recipe.ts';
import { itemAt, least, range } from '#lib/list.ts';
import { seeded, shuffled, type Random } from '#lib/random.ts';
import { sharedSymbol, type Deck } from './deck.ts';
import { cardMeeting, extended, type Chain, type Pool } from './pool.ts';

type Symbols = readonly string[];

/** Which two cards a seat compares, and how a point changes them. It is plain data: a room stores it. */
export interface Seating {
  /** A seat's own card with its rival's or the middle one, or the two that every seat shares. */
  comparesWith: 'rival' | 'middle' | 'shared';
  /** Of the taker's two cards, the one that the new card replaces, and where that one then goes. */
  newCardPath: readonly ('own' | 'other')[];
}

/** Every seat sees the same two cards, and the second takes the place of the first. */
export const SHARED_PAIR: Seating = { comparesWith: 'shared', newCardPath: ['other', 'own'] };

export interface DrawnCard {
  symbols: Symbols;
  /** How many cards were drawn before it. No two on a table have the same, so it can seed a layout. */
  draw: number;
}

export interface TableCards {
  seating: Seating;
  seatCount: number;
  seed: number;
  /** By place on the table: the seats' cards in order, then any that they share. */
  lying: DrawnCard[];
  /** The places of a plane's cards that are still to come before it is shuffled again. */
  pile: number[];
  /** For cards made from a pool: what each item's turns as an answer have weighed so far. */
  turns: Record<string, number>;
  /** For a shared pair made from a pool. */
  chain?: Chain;
  /** By seat, for one that has an easier card: those of its card's symbols that it shows. */
  easier?: (Symbols | undefined)[];
}

interface Order extends Pick<TableCards, 'seating' | 'seatCount' | 'seed'> {
  /** By seat: how many symbols an easier card shows. With 0 or none, the card is whole. */
  shown?: readonly number[];
}

export type Cards = Pick<TableCards, 'lying' | 'seed' | 'easier'>;

/** The symbols that can be seen at a place. */
export const symbolsAt = ({ lying, easier }: Cards, place: number): Symbols =>
  easier?.[place] ?? itemAt(lying, place).symbols;

export const latestDraw = ({ lying }: Cards): number => Math.max(...lying.map(({ draw }) => draw));

/** The places of the two cards that a seat compares: its own, then the other. */
export function placesOf({ seating, seatCount }: Order, seat: number): [number, number] {
  if (seating.comparesWith === 'rival') return [seat, 1 - seat];
  return seating.comparesWith === 'middle' ? [seat, seatCount] : [0, 1];
}

/** What dealing changes beside the cards that lie. */
type Rest = Partial<Pick<TableCards, 'pile' | 'turns' | 'chain'>>;

/** Each meets the others in different symbols, which takes the fewest items. */
function firstMade(pool: Pool, seed: number, count: number): Symbols[] {
  const random = seeded(seed);
  return range(count).reduce((cards: Symbols[]) => {
    const lyingOn = (id: string): number => cards.filter((card) => card.includes(id)).length;
    const card = cardMeeting(pool, cards, lyingOn, random);
    if (!card) throw new RangeError('The deck has too few unlike items for this table');
    return [...cards, card];
  }, []);
}

function firstDealt(
  { cards, pool }: Deck,
  { seating, seatCount, seed }: Order,
): Rest & { cards: Symbols[] } {
  const count = seating.comparesWith === 'middle' ? seatCount + 1 : 2;
  if (!pool) {
    const pile = shuffled(range(cards.length), seeded(seed));
    return { cards: pile.splice(0, count).map((index) => itemAt(cards, index)), pile };
  }
  if (seating.comparesWith !== 'shared') return { cards: firstMade(pool, seed, count) };
  const first = extended(pool, seed);
  const chain = extended(pool, seed, first);
  return { cards: [first.last.symbols, chain.last.symbols], chain };
}

export function firstCards(deck: Deck, order: Order): TableCards {
  const { seating, seatCount, seed } = order;
  const { cards, ...rest } = firstDealt(deck, order);
  const lying = cards.map((symbols, draw) => ({ symbols, draw }));
  return eased({ seating, seatCount, seed, lying, pile: [], turns: {}, ...rest }, order.shown);
}

/** The symbol that a seat has to find. */
export function answerFor(cards: TableCards, seat: number): string {
  const [own, other] = placesOf(cards, seat);
  return sharedSymbol(itemAt(cards.lying, own).symbols, itemAt(cards.lying, other).symbols);
}

export function answersOf(cards: TableCards): string[] {
  return range(cards.seatCount).map((seat) => answerFor(cards, seat));
}

/** Beyond the streams that deal and lay out cards. */
const EASIER_STREAMS = 1_000_000;

/**
 * Draws each easier card afresh: if only its answer changed, the change would point at it. The last
 * answer is left off, since it is hardly ever the next, and could be ruled out.
 */
function eased(cards: TableCards, shown: readonly number[] = [], last: Symbols = []): TableCards {
  if (!shown.some(Boolean)) return cards;
  const random = seeded(cards.seed, EASIER_STREAMS + latestDraw(cards));
  const easier = answersOf(cards).map((answer, seat) => {
    const { symbols } = itemAt(cards.lying, seat);
    const count = SYMBOLS_A_CARD.find((size) => size === shown[seat] && size < symbols.length);
    const others = symbols.filter((id) => id !== answer && id !== last[seat]);
    const kept = count && [answer, ...shuffled(others, random).slice(0, count - 1)];
    return kept && symbols.filter((id) => kept.includes(id));
  });
  return { ...cards, easier };
}

function withCard(cards: TableCards, taker: number, card: DrawnCard): DrawnCard[] {
  const [own, other] = placesOf(cards, taker);
  const path = cards.seating.newCardPath.map((which) => (which === 'own' ? own : other));
  const moving = [card, ...path.map((place) => itemAt(cards.lying, place))];
  return cards.lying.map((lying, place) => moving[path.indexOf(place)] ?? lying);
}

type NewCard = Pick<DrawnCard, 'symbols'> & Rest;

/** What a new card should not show: the answers, and those to come if a seat's card is laid on the middle. */
function avoidedOn(cards: TableCards): string[] {
  const { seating, lying, seatCount } = cards;
  const isLaid = seating.comparesWith === 'middle' && seating.newCardPath.at(-1) === 'other';
  const held = isLaid ? lying.slice(0, seatCount).flatMap(({ symbols }) => symbols) : [];
  return [...new Set([...answersOf(cards), ...held.filter((id, at) => held.indexOf(id) < at)])];
}

function drawn(deck: Deck, cards: TableCards, random: Random): NewCard {
  // By its symbols, since a room's cards have been through storage.
  const isLying = (card: Symbols): boolean =>
    cards.lying.some(({ symbols }) => symbols.every((id, at) => id === card[at]));
  const offTable = range(deck.cards.length).filter((index) => !isLying(itemAt(deck.cards, index)));
  const reshuffled = shuffled(offTable, random);
  const avoided = avoidedOn(cards);
  const repeatsOf = (index: number): number =>
    avoided.filter((id) => itemAt(deck.cards, index).includes(id)).length;

  const index = least([...cards.pile, ...reshuffled], repeatsOf);
  if (index === undefined) throw new RangeError('The deck has too few cards for this table');
  const pile = cards.pile.includes(index) ? cards.pile : reshuffled;
  return { symbols: itemAt(deck.cards, index), pile: pile.filter((other) => other !== index) };
}

/** What counts against an item as the next answer. Each outweighs any number of the one before. */
const WEIGHTS = { wasSought: 1, wasFound: 1e3, isSoughtNow: 1e6 };

function made(pool: Pool, cards: TableCards, taker: number, random: Random): NewCard {
  const answers = answersOf(cards);
  const turns = { ...cards.turns };
  answers.forEach((id, seat) => {
    turns[id] = (turns[id] ?? 0) + (seat === taker ? WEIGHTS.wasFound : WEIGHTS.wasSought);
  });
  const costs = new Map(Object.entries(turns));
  for (const id of avoidedOn(cards)) costs.set(id, (costs.get(id) ?? 0) + WEIGHTS.isSoughtNow);
  const costOf = (id: string): number => costs.get(id) ?? 0;
  const [own, other] = placesOf(cards, taker);
  const leaving = itemAt(cards.lying, cards.seating.newCardPath.at(-1) === 'own' ? own : other);
  const staying = cards.lying.filter((card) => card !== leaving).map(({ symbols }) => symbols);
  // The card that leaves meets all the others, so it can always come back.
  return { symbols: cardMeeting(pool, staying, costOf, random) ?? leaving.symbols, turns };
}

function newCard(deck: Deck, cards: TableCards, taker: number, draw: number): NewCard {
  // A negative stream, since the positive ones lay out the cards.
  const random = seeded(cards.seed, -draw);
  if (!deck.pool) return drawn(deck, cards, random);
  if (!cards.chain) return made(deck.pool, cards, taker, random);
  const chain = extended(deck.pool, cards.seed, cards.chain);
  return { symbols: chain.last.symbols, chain };
}

/**
 * The cards after a seat has taken a point. Where the deck allows, the new card gives everybody a
 * new answer, so that a finger on its way to the old one wins nothing.
 */
export function cardsAfter(deck: Deck, cards: TableCards, taker: number): TableCards {
  const draw = latestDraw(cards) + 1;
  const { symbols, ...rest } = newCard(deck, cards, taker, draw);
  const after = { ...cards, ...rest, lying: withCard(cards, taker, { symbols, draw }) };
  const shown = cards.easier?.map((symbols) => symbols?.length ?? 0);
  return eased(after, shown, answersOf(cards));
}
