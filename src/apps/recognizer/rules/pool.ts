// Makes each card as it is needed, from any number of items. Games under way are dealt again from
// their seed, so a change to what these functions give needs a new deal version.
import { itemAt, range } from '#lib/list.ts';
import { seeded, shuffled, type Random } from '#lib/random.ts';

type Symbols = readonly string[];

/** What cards are made from. */
export interface Pool {
  ids: Symbols;
  symbolsACard: number;
  /** Whether two different items could be taken for each other. */
  areAlike(one: string, other: string): boolean;
}

const clashes = (pool: Pool, one: string, other: string): boolean =>
  one === other || pool.areAlike(one, other);

/** The first `count` candidates that can join what is on the table, and each other. */
function joining(pool: Pool, onTable: Symbols, candidates: Symbols, count: number): string[] {
  const taken: string[] = [];
  for (const id of candidates) {
    if (taken.length >= count) break;
    const isInTheWay = (other: string): boolean => clashes(pool, id, other);
    if (!onTable.some(isInTheWay) && !taken.some(isInTheWay)) taken.push(id);
  }
  return taken;
}

/** A card of a chain, in which each card is matched with the one after it. */
export interface ChainCard {
  symbols: Symbols;
  /** What it will share with the card after it. */
  answer: string;
}

/** An item is on the table for three pairs, so it can hold up this many later answers. */
const LOOK_AHEAD = 3;

/**
 * The card after `last`, or the first one. Its own answer is the first of `wanted` that can join
 * the table now, or any item if none can. Its other symbols keep clear of those wanted next.
 */
export function nextInChain(
  pool: Pool,
  last: ChainCard | undefined,
  wanted: Symbols,
  random: Random,
): ChainCard {
  const onTable = last?.symbols ?? [];
  const any = shuffled(pool.ids, random);
  const answer = itemAt(joining(pool, onTable, [...wanted, ...any], 1), 0);
  const soon = wanted.filter((id) => id !== answer).slice(0, LOOK_AHEAD);
  const turnOf = (id: string): number => soon.findIndex((other) => clashes(pool, id, other));
  // In a small deck some of them have to lie there all the same: first those that are wanted last.
  const inTheWay = any.filter((id) => turnOf(id) >= 0).sort((a, b) => turnOf(b) - turnOf(a));
  const candidates = [...any.filter((id) => !inTheWay.includes(id)), ...inTheWay];
  const fixed = last ? [last.answer, answer] : [answer];
  const others = joining(pool, [...onTable, answer], candidates, pool.symbolsACard - fixed.length);
  return { symbols: [...fixed, ...others], answer };
}

/** Every item once. Look-alikes have to wait for each other, so the last few are none. */
function everyItem(pool: Pool, random: Random): string[] {
  const order = shuffled(pool.ids, random);
  const ending: string[] = [];
  for (const id of order.toReversed()) {
    if (ending.length > LOOK_AHEAD) break;
    if (!order.some((other) => other !== id && pool.areAlike(id, other))) ending.unshift(id);
  }
  return [...order.filter((id) => !ending.includes(id)), ...ending];
}

/** How far a chain has come in which each item is the answer once before any is twice. */
export interface Chain {
  last: ChainCard;
  cardCount: number;
  /** The items that still await their turn. */
  wanted: Symbols;
}

/** The chain with one more card, or with its first. */
export function extended(pool: Pool, seed: number, chain?: Chain): Chain {
  const { last, cardCount = 0, wanted: left = [] } = chain ?? {};
  // Layouts use the seed's streams above 0.
  const random = seeded(seed, -cardCount);
  const wanted = new Set(left).size > LOOK_AHEAD ? left : [...left, ...everyItem(pool, random)];
  const card = nextInChain(pool, last, wanted, random);
  const asked = wanted.indexOf(card.answer);
  return { last: card, cardCount: cardCount + 1, wanted: wanted.filter((_, at) => at !== asked) };
}

export function chainOf(pool: Pool, seed: number, cardCount: number): Symbols[] {
  let chain: Chain | undefined;
  return range(cardCount).map(() => (chain = extended(pool, seed, chain)).last.symbols);
}

/**
 * A card that shares exactly one symbol with each of `cards`, if there is one. It is made of the
 * items that cost least.
 */
export function cardMeeting(
  pool: Pool,
  cards: readonly Symbols[],
  costOf: (id: string) => number,
  random: Random,
): Symbols | undefined {
  const size = pool.symbolsACard;
  const byCost = shuffled(pool.ids, random)
    .map((id) => ({ id, cost: costOf(id) }))
    .sort((a, b) => a.cost - b.cost);
  const ids = byCost.map(({ id }) => id);
  const onTable = new Set(cards.flat());
  const fresh = joining(pool, [...onTable], ids, size);
  const lying = byCost
    .filter(({ id }) => onTable.has(id))
    .map(({ id, cost }) => ({ id, cost, on: cards.filter((card) => card.includes(id)) }));

  /** Adds to `shared` until it meets every card that is still `unmet`. */
  function complete(shared: Symbols, unmet: readonly Symbols[], most: number): Symbols | undefined {
    const [card] = unmet;
    const symbols = [...shared, ...fresh].slice(0, size);
    if (!card) return symbols.length === size ? symbols : undefined;
    if (shared.length === size) return undefined;
    for (const { id, cost, on } of lying) {
      if (cost > most || !on.includes(card) || !on.every((one) => unmet.includes(one))) continue;
      const left = unmet.filter((one) => !on.includes(one));
      const completed = complete([...shared, id], left, most);
      if (completed) return completed;
    }
    return undefined;
  }

  // The dearest answer is to be as cheap as it can be.
  for (const most of new Set([0, ...lying.map(({ cost }) => cost)])) {
    const symbols = complete([], cards, most);
    if (symbols) return symbols;
  }
  return undefined;
}
