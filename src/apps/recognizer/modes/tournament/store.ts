import { itemAt } from '#lib/list.ts';
import { nameKey } from '#lib/name.ts';
import { wallNow } from '#platform/clock.ts';
import { freshSeed } from '#platform/random.ts';
import { withStorageLock } from '#platform/storage/lock.ts';
import { askToPersist } from '#platform/storage/local.ts';
import { isSameGame, underWay, type UnderWay } from '#platform/storage/under-way.ts';
import { deckForGame } from '#decks/next-game.ts';
import type { DeckRecipe } from '#decks/rules/recipe.ts';
import { DEAL_VERSION } from '#recognizer/rules/deal.ts';
import { GAMES, type GameKind } from '#recognizer/rules/games/list.ts';
import {
  scoresIn,
  waitOf,
  winnerIn,
  wrongPressesIn,
  type GameOrder,
  type TableGame,
} from '#recognizer/rules/table-game.ts';
import {
  isOver,
  placingsOf,
  playersAt,
  type Format,
  type TieResult,
  type Tournament,
} from '#recognizer/rules/tournament.ts';
import { createRoster, type Roster } from '#recognizer/table/roster.ts';
import type { OnProgress } from '#recognizer/table/session.ts';
import { playersOf, type Player } from '#recognizer/table/players.ts';
import type { Standing } from '#recognizer/scoreboard/Podium.tsx';
import {
  OPEN_TOURNAMENTS,
  tournamentChoices,
  tournaments,
  type OpenTournament,
} from './history.ts';

export const playerIn = ({ names }: Tournament, player: number): Player =>
  itemAt(playersOf(names), player);

/** The two players of a turn, or as many of them as are known. */
export const sidesAt = (tournament: Tournament, turn: number): Player[] =>
  playersAt(tournament, turn).map((player) => playerIn(tournament, player));

export const standingsOf = (tournament: Tournament): Standing[] =>
  placingsOf(tournament).map(({ player, place }) => ({
    ...playerIn(tournament, player),
    place,
  }));

export const championsOf = (tournament: Tournament): Player[] =>
  standingsOf(tournament).filter(({ place }) => place === 1);

export const isTaken = ({ names }: Tournament, player: number, name: string): boolean =>
  names.some((other, at) => at !== player && nameKey(other) === nameKey(name));

/** Its ties' kind follows from the help that its players get. */
type TournamentOrder = Omit<GameOrder, 'kind'> & { format: Format };

export interface TournamentStore {
  roster: Roster;
  games: UnderWay<OpenTournament>;
  start(order: TournamentOrder): void;
  playTie(): void;
  keepProgress: OnProgress;
  /** Takes the tie off the table: with its result if it was won, else to be played again. */
  closeTie(): void;
  forfeit(side: number): void;
  /** Takes the last result back, so that its tie is next again. */
  takeBack(): void;
  /** Corrects a player's name, here and in the set-up. A name that another player has is refused. */
  rename(player: number, name: string): void;
}

/** Help needs a middle card: of two players who compare their own cards, both would get it. */
export const kindFor = ({ waits, shown = [] }: Pick<GameOrder, 'waits' | 'shown'>): GameKind =>
  [...waits, ...shown].some(Boolean) ? 'collect' : 'duel';

/** Each tie draws afresh from a long list, as it is by then. */
function deckForTie(order: TournamentOrder): DeckRecipe {
  const { mostAnswers, hasMiddle } = GAMES[kindFor(order)];
  return deckForGame(order.deck, { answers: mostAnswers(order, 2), hasMiddle });
}

/** The tie on the table, as a game for two. */
export function gameOf(tournament: OpenTournament): TableGame | undefined {
  const { tie, deck, target } = tournament;
  if (!tie || isOver(tournament)) return undefined;
  const players = playersAt(tournament, tournament.results.length);
  const names = players.map((player) => itemAt(tournament.names, player));
  const waits = players.map((player) => waitOf(tournament, player));
  const shown = players.map((player) => tournament.shown?.[player] ?? 0);
  return { ...tie, kind: kindFor({ waits, shown }), deck, target, names, waits, shown };
}

/** Puts a tournament into the history, or takes it out if its last tie is to be replayed. */
function record(tournament: OpenTournament): Promise<unknown> {
  const { format, names, seed, startedAt, results } = tournament;
  return isOver(tournament)
    ? withStorageLock(() => tournaments.keep({ format, names, seed, startedAt, results }))
    : tournaments.change((all) => all.filter((other) => !isSameGame(other, tournament)));
}

export function createTournamentStore(): TournamentStore {
  const games = underWay(OPEN_TOURNAMENTS);
  const roster = createRoster(tournamentChoices);

  function change(
    changes: (now: OpenTournament) => Partial<OpenTournament>,
    isLeaving = false,
  ): void {
    const before = games.$game.get();
    if (!before) return;
    const after = { ...before, ...changes(before) };
    if (isLeaving) games.keepNow(after);
    else void games.keep(after);
    if (isOver(before) !== isOver(after)) void record(after);
  }

  const adding = (now: OpenTournament, result: TieResult): Partial<OpenTournament> =>
    isOver(now) ? {} : { tie: undefined, results: [...now.results, result] };

  return {
    roster,
    games,
    start(order) {
      askToPersist();
      roster.remember(order);
      const deck = deckForTie(order);
      void games.keep({ ...order, deck, seed: freshSeed(), startedAt: wallNow(), results: [] });
    },
    playTie() {
      const fresh = { seed: freshSeed(), dealVersion: DEAL_VERSION, startedAt: wallNow() };
      change((now) =>
        now.tie ? {} : { deck: deckForTie(now), tie: { ...fresh, points: [], sitOuts: [] } },
      );
    },
    keepProgress: (progress, isLeaving) =>
      change(({ tie }) => ({ tie: tie && { ...tie, ...progress } }), isLeaving),
    closeTie: () =>
      change((now) => {
        const game = gameOf(now);
        if (!game || winnerIn(game) === undefined) return { tie: undefined };
        const [one = 0, other = 0] = scoresIn(game);
        return adding(now, { scores: [one, other], wrongPresses: wrongPressesIn(game) });
      }),
    forfeit: (side) =>
      change((now) =>
        adding(now, { scores: side === 0 ? [0, now.target] : [now.target, 0], forfeit: true }),
      ),
    takeBack: () => change(({ results }) => ({ tie: undefined, results: results.slice(0, -1) })),
    rename(player, name) {
      const now = games.$game.get();
      if (!now || isTaken(now, player, name)) return;
      if (roster.$entrants.get()[player]?.name === now.names[player]) roster.rename(player, name);
      change(() => ({ names: now.names.with(player, name) }));
    },
  };
}

/** The store that the page's islands share. */
export const tournamentStore = createTournamentStore();
