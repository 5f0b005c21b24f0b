import type { SymbolId } from '#art/catalogue.ts';
import { itemAt, range } from '#lib/list.ts';
import { knownSpelling, nameKey, tidyName } from '#lib/name.ts';
import { digest, scramble } from '#lib/random.ts';

export const FEWEST_PLAYERS = 3;
export const MOST_PLAYERS = 8;

export const MASCOTS = [
  'cat',
  'dog',
  'turtle',
  'fish',
  'bird',
  'butterfly',
  'ladybird',
  'mushroom',
  'rocket',
  'sun',
  'flower',
  'apple',
] as const satisfies SymbolId[];

/** With latecomers and those who have left. Each has a mascot of their own. */
export const MOST_ON_SHEET = MASCOTS.length;

export const LATE_STARTS = ['zero', 'level'] as const;

export interface Player {
  name: string;
  mascot: (typeof MASCOTS)[number];
  /** Where a latecomer starts: at 0, or level with the last place. */
  late?: (typeof LATE_STARTS)[number];
}

type Refusal = 'empty' | 'full' | 'taken';

export const tidy = (typed: string): string => tidyName(typed.replace(/\s+/g, ' '));

export const namesOf = (players: readonly Player[]): string[] => players.map(({ name }) => name);

export function namesake(players: readonly Player[], typed: string): Player | undefined {
  const key = nameKey(tidy(typed));
  return players.find(({ name }) => nameKey(name) === key);
}

/** Why a name cannot join these players, if it cannot. */
export function refusalOf(
  players: readonly Player[],
  typed: string,
  seats = MOST_PLAYERS,
): Refusal | undefined {
  if (tidy(typed) === '') return 'empty';
  if (players.length >= seats) return 'full';
  return namesake(players, typed) && 'taken';
}

/** A name gets the same mascot every evening, unless someone at the table has it already. */
export function mascotFor(name: string, players: readonly Player[]): Player['mascot'] {
  const first = scramble(digest(nameKey(name)));
  const choices = range(MASCOTS.length).map((n) => itemAt(MASCOTS, (first + n) % MASCOTS.length));
  const free = choices.filter((choice) => players.every(({ mascot }) => mascot !== choice));
  return itemAt(free, 0);
}

/** `known` are the names from earlier games, whose spelling is kept. */
export function join(players: Player[], typed: string, known: readonly string[] = []): Player[] {
  if (refusalOf(players, typed)) return players;
  const name = knownSpelling(tidy(typed), known);
  return [...players, { name, mascot: mascotFor(name, players) }];
}

export function leave(players: readonly Player[], name: string): Player[] {
  return players.filter((player) => player.name !== name);
}

/** Swaps the item at an index with the one before (−1) or after (1), if there is one. */
export function swapped<T>(items: T[], index: number, by: -1 | 1): T[] {
  const [mover, neighbour] = [items[index], items[index + by]];
  if (mover === undefined || neighbour === undefined) return items;
  return items.map((item, at) => (at === index ? neighbour : at === index + by ? mover : item));
}
