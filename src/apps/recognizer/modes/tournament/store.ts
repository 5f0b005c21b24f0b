import { itemAt } from '../../../../lib/list.ts';
import { wallNow } from '../../../../platform/clock.ts';
import { freshSeed } from '../../../../platform/seed.ts';
import { withStorageLock } from '../../../../platform/storage/lock.ts';
import { askToPersist } from '../../../../platform/storage/persist.ts';
import { isSameGame, underWay, type UnderWay } from '../../../../platform/storage/under-way.ts';
import { DEAL_VERSION } from '../../rules/deal.ts';
import { waitOf, type GameOrder, type TableGame } from '../../rules/table-game.ts';
import { scoreOf, winnerOf, type Find } from '../../rules/table.ts';
import { isOver, playersAt, type Format, type TieResult } from '../../rules/tournament.ts';
import { rememberNames } from '../../table/choices.ts';
import { latestOf } from '../../table/fields.ts';
import { OPEN_TOURNAMENTS, tournaments, type OpenTournament } from './history.ts';

export interface TournamentStore {
  games: UnderWay<OpenTournament>;
  start(order: GameOrder & { format: Format }): void;
  playTie(): void;
  score(points: Find[]): void;
  /** Takes the tie off the table: with its result if it was won, else to be played again. */
  closeTie(): void;
  forfeit(side: number): void;
  /** Takes the last result back, so that its tie is next again. */
  takeBack(): void;
}

/** The tie on the table, as a game for two. */
export function gameOf(tournament: OpenTournament): TableGame | undefined {
  const { tie, deck, target } = tournament;
  if (!tie || isOver(tournament)) return undefined;
  const players = playersAt(tournament, tournament.results.length);
  const names = players.map((player) => itemAt(tournament.names, player));
  return { ...tie, deck, target, names, waits: players.map((each) => waitOf(tournament, each)) };
}

/** Puts a tournament into the history, or takes it out if its last tie is to be replayed. */
function record(tournament: OpenTournament): void {
  const { format, names, seed, startedAt, results } = tournament;
  const finished = isOver(tournament) ? [{ format, names, seed, startedAt, results }] : [];
  tournaments.update((value) => {
    const others = value.tournaments.filter((other) => !isSameGame(other, tournament));
    return { tournaments: latestOf(others, finished) };
  });
}

export function createTournamentStore(): TournamentStore {
  const games = underWay(OPEN_TOURNAMENTS);

  function change(changes: (now: OpenTournament) => Partial<OpenTournament>): void {
    const before = games.$game.get();
    if (!before) return;
    const after = { ...before, ...changes(before) };
    void games.keep(after);
    if (isOver(before) !== isOver(after)) void withStorageLock(() => record(after));
  }

  const adding = (now: OpenTournament, result: TieResult): Partial<OpenTournament> =>
    isOver(now) ? {} : { tie: undefined, results: [...now.results, result] };

  return {
    games,
    start(order) {
      askToPersist();
      rememberNames(order.names);
      void games.keep({ ...order, seed: freshSeed(), startedAt: wallNow(), results: [] });
    },
    playTie() {
      const fresh = { seed: freshSeed(), dealVersion: DEAL_VERSION, startedAt: wallNow() };
      change(({ tie }) => ({ tie: tie ?? { ...fresh, points: [] } }));
    },
    score: (points) => change(({ tie }) => ({ tie: tie && { ...tie, points } })),
    closeTie: () =>
      change((now) => {
        const game = gameOf(now);
        if (!game || winnerOf(game) === undefined) return { tie: undefined };
        return adding(now, { scores: [scoreOf(game, 0), scoreOf(game, 1)] });
      }),
    forfeit: (side) =>
      change((now) =>
        adding(now, { scores: side === 0 ? [0, now.target] : [now.target, 0], forfeit: true }),
      ),
    takeBack: () => change(({ results }) => ({ tie: undefined, results: results.slice(0, -1) })),
  };
}

/** The store that the page's islands share. */
export const tournamentStore = createTournamentStore();
