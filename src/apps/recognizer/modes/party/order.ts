// The game that a set-up's choices come to. A choice that this game has no use for is left out.
import { least, range } from '#lib/list.ts';
import { sizeOf, type DeckRecipe } from '#decks/rules/recipe.ts';
import type { Game } from '#recognizer/rules/games/game.ts';
import { GAMES, type GameKind } from '#recognizer/rules/games/list.ts';
import type { GameOrder } from '#recognizer/rules/table-game.ts';
import { LARGEST_PILE } from '#recognizer/rules/table.ts';
import { shownWithin, type SetupChoices } from '#recognizer/table/choices.ts';
import type { Entrant } from '#recognizer/table/roster.ts';

export const USUAL_KIND: GameKind = 'collect';

export const kindIn = ({ kind = USUAL_KIND }: SetupChoices): GameKind => kind;

/** As near to the wanted number as a game allows. */
export const seatCountFor = ({ seatCounts }: Game, wanted = 2): number =>
  least(seatCounts, (count) => Math.abs(count - wanted)) ?? seatCounts[0];

const pileOf = ({ pileShare }: Entrant, length: number): number =>
  pileShare ? Math.min(LARGEST_PILE, Math.max(1, Math.round(pileShare * length))) : 0;

export function orderOf(
  left: SetupChoices,
  entrants: readonly Entrant[],
  deck: DeckRecipe,
): GameOrder {
  const kind = kindIn(left);
  const rules = GAMES[kind];
  const target = rules.lengths.find((length) => length === left.target) ?? rules.lengths[0];
  const seats = range(seatCountFor(rules, rules.referee ? left.teamCount : left.seatCount));
  if (rules.referee)
    return { kind, deck, target, names: seats.map((seat) => left.teams?.[seat] ?? ''), waits: [] };

  const wanted = seats.map((seat) => left.levels?.[seat] ?? 0);
  // The only person may have sat in a seat that is no longer in use.
  const levels = wanted.includes(0) ? wanted : wanted.with(0, 0);
  const people = seats.map((seat) => (levels[seat] ? undefined : entrants[seat]));
  const shown = people.map((one) => shownWithin(sizeOf(deck), one?.shown ?? 0));
  const piles = people.map((one, seat) => (one ? pileOf(one, target) : (left.piles?.[seat] ?? 0)));
  return {
    kind,
    deck,
    target,
    names: people.map((one) => one?.name ?? ''),
    waits: rules.hasWaits ? people.map((one) => one?.wait ?? 0) : [],
    ...(levels.some(Boolean) && { levels }),
    ...(rules.hasMiddle && shown.some(Boolean) && { shown }),
    ...(rules.hasPiles && piles.some(Boolean) && { piles }),
  };
}
