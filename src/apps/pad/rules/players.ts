import type { SymbolId } from '../../../art/catalogue.ts';
import { itemAt, range } from '../../../lib/list.ts';
import { tidyName } from '../../../lib/name.ts';
import { digest, scramble } from '../../../lib/random.ts';

export const FEWEST_PLAYERS = 3;
export const MOST_PLAYERS = 6;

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

export interface Player {
  name: string;
  mascot: (typeof MASCOTS)[number];
}

type Refusal = 'empty' | 'full' | 'taken';

/** What two spellings of one name share, whatever their case, spacing or invisible marks. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
    .toUpperCase()
    .toLowerCase();
}

const tidy = (typed: string): string => tidyName(typed.replace(/\s+/g, ' '));

export function namesake(players: readonly Player[], typed: string): Player | undefined {
  const key = nameKey(tidy(typed));
  return players.find(({ name }) => nameKey(name) === key);
}

/** Why a name cannot join these players, if it cannot. */
export function refusalOf(players: readonly Player[], typed: string): Refusal | undefined {
  if (nameKey(tidy(typed)) === '') return 'empty';
  if (players.length >= MOST_PLAYERS) return 'full';
  return namesake(players, typed) && 'taken';
}

/** A name gets the same mascot every evening, unless someone at the table has it already. */
function mascotFor(name: string, players: readonly Player[]): Player['mascot'] {
  const first = scramble(digest(nameKey(name)));
  const choices = range(MASCOTS.length).map((n) => itemAt(MASCOTS, (first + n) % MASCOTS.length));
  const free = choices.filter((choice) => players.every(({ mascot }) => mascot !== choice));
  return itemAt(free, 0);
}

export function join(players: Player[], typed: string): Player[] {
  if (refusalOf(players, typed)) return players;
  const name = tidy(typed);
  return [...players, { name, mascot: mascotFor(name, players) }];
}

export function leave(players: readonly Player[], name: string): Player[] {
  return players.filter((player) => player.name !== name);
}

/** Swaps a player with the one before (−1) or after (1), if there is one. */
export function move(players: Player[], name: string, by: -1 | 1): Player[] {
  const seat = players.findIndex((player) => player.name === name);
  const [mover, neighbour] = [players[seat], players[seat + by]];
  if (!mover || !neighbour) return players;
  return players.map((player) =>
    player === mover ? neighbour : player === neighbour ? mover : player,
  );
}
