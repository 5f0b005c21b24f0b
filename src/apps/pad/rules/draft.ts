// The table's editor: making a draft, editing it, and checking that it can be saved.
import { knownSpelling, nameKey } from '#lib/name.ts';
import { arrivalRound, seatedAsIn, withTable } from './changes.ts';
import { withEdit } from './edits.ts';
import { isOver, openTable, type Draft, type Game } from './game.ts';
import { kindOf, mostPlayers, packAllows } from './kind.ts';
import { FEWEST_PLAYERS, mascotFor, MOST_ON_SHEET, namesake } from './players.ts';
import { tidy, type Player } from './players.ts';
import { clockwiseFrom, dealerOf, roundCount, seatingOf, tableAt } from './table.ts';

export type Objection =
  { reason: 'empty' | 'taken'; player: number } | { reason: 'few' | 'full' | 'noRound' | 'pack' };

export function draftOf(game: Game): Draft {
  const [now, arrival] = [openTable(game), tableAt(game, arrivalRound(game))];
  const arriving = arrival.seats.filter((player) => !now.seats.includes(player));
  // After taking back, the last round may be one that was called later in the game.
  const { stopAfter } = tableAt(game, roundCount(game)).rules;
  return {
    players: game.players,
    order: seatedAsIn(arrival.seats, arriving, seatingOf(now)),
    leaving: now.seats.filter((player) => !arrival.seats.includes(player)),
    dealer: dealerOf(now),
    rules: { ...now.rules, stopAfter },
  };
}

export const isEdited = (game: Game, draft: Draft): boolean =>
  JSON.stringify(draft) !== JSON.stringify(draftOf(game));

export const playing = ({ order, leaving }: Draft): number[] =>
  order.filter((player) => !leaving.includes(player));

/** Who could deal this round, beginning with the one who will. */
export function dealersIn(game: Game, draft: Draft): number[] {
  const now = openTable(game);
  const seated = arrivalRound(game) === now.number ? playing(draft) : now.seats;
  return clockwiseFrom(draft.order, draft.dealer).filter((player) => seated.includes(player));
}

export const openDraft = (game: Game): Game => ({ ...game, draft: game.draft ?? draftOf(game) });

export function withPlayer(draft: Draft, player: number, change: Partial<Player>): Draft {
  const players = draft.players.map((old, index) =>
    index === player ? { ...old, ...change } : old,
  );
  return { ...draft, players };
}

/** A newcomer's mascot follows their name, as it does in the set-up. */
export function rename(game: Game, draft: Draft, player: number, name: string): Draft {
  const others = draft.players.filter((_, index) => index !== player);
  const mascot = game.players[player]?.mascot ?? mascotFor(name, others);
  return withPlayer(draft, player, { name, mascot });
}

export const isSheetFull = ({ players }: Draft): boolean => players.length >= MOST_ON_SHEET;

export function addLatecomer(draft: Draft): Draft {
  if (isSheetFull(draft)) return draft;
  const latecomer: Player = { name: '', mascot: mascotFor('', draft.players), late: 'zero' };
  const players = [...draft.players, latecomer];
  return { ...draft, players, order: [...draft.order, draft.players.length] };
}

export function bringBack(draft: Draft, player: number): Draft {
  const order = draft.order.includes(player) ? draft.order : [...draft.order, player];
  return { ...draft, order, leaving: draft.leaving.filter((other) => other !== player) };
}

/** Lets a player leave. One who was added in this draft goes without a trace. */
export function letLeave(game: Game, draft: Draft, player: number): Draft {
  if (player < game.players.length) return { ...draft, leaving: [...draft.leaving, player] };
  const renumbered = (other: number): number => (other > player ? other - 1 : other);
  return {
    ...draft,
    players: draft.players.filter((_, index) => index !== player),
    order: draft.order.filter((other) => other !== player).map(renumbered),
    dealer: draft.dealer === player ? dealerOf(openTable(game)) : renumbered(draft.dealer),
  };
}

/** Names as they are stored. `known` are the names from other games. */
function spelled(game: Game, { players }: Draft, known: readonly string[]): Player[] {
  return players.map((player, index) => {
    const [name, old] = [tidy(player.name), game.players[index]?.name];
    if (player.name === old) return player;
    // A change of capitals alone is deliberate, so the known spelling must not replace it.
    const isRespelled = old !== undefined && nameKey(old) === nameKey(name);
    return { ...player, name: isRespelled ? name : knownSpelling(name, known) };
  });
}

/** The game as it would be with a draft saved. In a finished game only the names change. */
export function saveDraft(game: Game, draft: Draft, known: readonly string[] = []): Game {
  const named = { ...game, players: spelled(game, draft, known), draft: undefined };
  return withEdit(game, isOver(game) ? named : withTable(named, draftOf(game), draft));
}

/** The game with as much of a draft applied as is valid. */
export function preview(game: Game, draft: Draft): Game {
  const reason = objectionTo(game, draft)?.reason;
  return reason === 'few' || reason === 'full' || reason === 'pack' ? game : saveDraft(game, draft);
}

export function objectionTo(game: Game, draft: Draft): Objection | undefined {
  const count = playing(draft).length;
  if (count < FEWEST_PLAYERS) return { reason: 'few' };
  if (count > mostPlayers(kindOf(game))) return { reason: 'full' };

  const arrival = arrivalRound(game);
  const before = tableAt(game, arrival).seats;
  if (playing(draft).some((player) => !before.includes(player))) {
    const saved = saveDraft(game, draft);
    const { cards, seats, kind } = tableAt(saved, arrival);
    if (cards > packAllows(kind, seats.length)) return { reason: 'pack' };
    if (roundCount(saved) < arrival) return { reason: 'noRound' };
  }

  for (const [player, { name }] of draft.players.entries()) {
    if (name === game.players[player]?.name) continue;
    if (tidy(name) === '') return { reason: 'empty', player };
    const others = draft.players.filter((_, index) => index !== player);
    if (namesake(others, name)) return { reason: 'taken', player };
  }
  return undefined;
}
