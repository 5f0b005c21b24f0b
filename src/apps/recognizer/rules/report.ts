// What a host keeps of a room: its games, one by one. The report is derived from them.
import { sum, union, uniqueBy } from '#lib/list.ts';
import type { DeckLabel } from '#decks/rules/recipe.ts';
import { GAMES, type GameKind } from './games/list.ts';
import type { Answers, ItemList } from './misses.ts';

export interface Player {
  /** The same in every game of one room. Two players may have had one name. */
  id: number;
  name: string;
  look: number;
  /** Missing for a player who was still in the room. */
  exit?: 'left' | 'removed';
}

/** What a player who took part made of a game. */
export interface Score extends Player {
  place: number;
  finds: number;
  wrongPresses: number;
  /** A race's time, once the player has finished it. */
  timeMs: number | null;
  fastestMs: number | null;
  answers: Answers;
  /** Only in a game of teams, where it decides a win and `place` does not. */
  hasTeamWon?: boolean;
}

export interface RoomGame {
  /** With `openedAt`, it names the room: a later room may get the same code. */
  code: string;
  openedAt: number;
  /** The room's count of its games. */
  number: number;
  kind: GameKind;
  /** The points that win, or the cards of a race. */
  length: number;
  deck: DeckLabel;
  list: ItemList;
  startedAt: number;
  /** False while it is played, and for good if the host never saw its end. */
  isFinished: boolean;
  scores: Score[];
  /** Members who did not take part. */
  absent: Player[];
}

export interface Report {
  id: string;
  code: string;
  openedAt: number;
  /** In the order of play. */
  games: RoomGame[];
}

/** A player's row in a report. */
export interface PlayerRow extends Player {
  /** One for each of the report's games, and none where the player was absent. */
  scores: (Score | undefined)[];
  played: number;
  wins: number;
  finds: number;
  wrongPresses: number;
}

export const reportIdOf = ({ code, openedAt }: Pick<RoomGame, 'code' | 'openedAt'>): string =>
  `${code}-${openedAt.toString(36)}`;

export const gameIdOf = (game: RoomGame): string => `${reportIdOf(game)}-${game.number}`;

/** The finds that win or finish a game. */
export const findsToWin = ({ kind, length }: RoomGame): number => GAMES[kind].goalOf(length);

export const isWin = (game: RoomGame, score: Score): boolean =>
  game.isFinished && (score.hasTeamWon ?? (score.place === 1 && score.finds > 0));

const idOf = ({ id }: Player): number => id;

/** How far a copy of a game has come, by the players that the other copy has too. */
function progressOf(game: RoomGame, other: RoomGame): number {
  const shared = new Set(other.scores.map(idOf));
  const scores = game.scores.filter(({ id }) => shared.has(id));
  return Number(game.isFinished) + sum(scores.map((one) => one.finds + one.wrongPresses));
}

/** Two copies of a game as one: the further, or else the first, with every player of both. */
export function joinedGame(first: RoomGame, second: RoomGame): RoomGame {
  const isSecondFurther = progressOf(second, first) > progressOf(first, second);
  const [further, other] = isSecondFurther ? [second, first] : [first, second];
  const scores = union(further.scores, other.scores, idOf);
  return {
    ...further,
    startedAt: Math.min(first.startedAt, second.startedAt),
    scores,
    absent: uniqueBy([...further.absent, ...other.absent], idOf, scores),
  };
}

/** Every game of both lists, once. */
export function joinedGames(mine: readonly RoomGame[], theirs: readonly RoomGame[]): RoomGame[] {
  const games = new Map<string, RoomGame>();
  for (const game of [...mine, ...theirs]) {
    const known = games.get(gameIdOf(game));
    games.set(gameIdOf(game), known ? joinedGame(known, game) : game);
  }
  return [...games.values()].sort((a, b) => a.startedAt - b.startedAt);
}

/** A report for each room, the one with the latest game first. */
export function reportsOf(games: readonly RoomGame[]): Report[] {
  const reports = new Map<string, Report>();
  for (const game of games.toSorted((a, b) => b.startedAt - a.startedAt)) {
    const id = reportIdOf(game);
    const report = reports.get(id) ?? { id, code: game.code, openedAt: game.openedAt, games: [] };
    report.games.push(game);
    reports.set(id, report);
  }
  for (const report of reports.values()) report.games.sort((a, b) => a.number - b.number);
  return [...reports.values()];
}

function rowOf({ games }: Report, { id, name, look, exit }: Player): PlayerRow {
  const scores = games.map((game) => game.scores.find((score) => score.id === id));
  const made = scores.filter((score) => score !== undefined);
  const won = games.filter((game, index) => scores[index] && isWin(game, scores[index]));
  return {
    id,
    name,
    look,
    exit,
    scores,
    played: made.length,
    wins: won.length,
    finds: sum(made.map(({ finds }) => finds)),
    wrongPresses: sum(made.map(({ wrongPresses }) => wrongPresses)),
  };
}

/** Everybody who was ever in the room, as last seen. */
export const playersIn = ({ games }: Report): Player[] =>
  uniqueBy(
    games.toReversed().flatMap((game) => [...game.scores, ...game.absent]),
    idOf,
  );

/** One who never played comes after all who did. */
const meanPlace = ({ scores, played }: PlayerRow): number =>
  played > 0 ? sum(scores.map((score) => score?.place ?? 0)) / played : Number.MAX_SAFE_INTEGER;

const compare = (a: PlayerRow, b: PlayerRow): number =>
  b.wins - a.wins || b.finds - a.finds || meanPlace(a) - meanPlace(b);

/** A row a player: by wins, then finds, then places. */
export const playerRows = (report: Report): PlayerRow[] =>
  playersIn(report)
    .map((player) => rowOf(report, player))
    .sort((a, b) => compare(a, b) || a.id - b.id);

const STEPS = 3;
/** A step that more would share stays empty: it could only show some of them. */
const MOST_ON_A_STEP = 4;

/** The first three places among ordered rows. Who found nothing, or was removed, has none. */
export function podiumOf(rows: readonly PlayerRow[]): (PlayerRow & { place: number })[] {
  const rivals = rows.filter(({ finds, exit }) => finds > 0 && exit !== 'removed');
  return rivals.flatMap((row) => {
    const place = 1 + rivals.findIndex((other) => compare(row, other) === 0);
    if (place > STEPS) return [];
    const equals = rivals.filter((other) => compare(row, other) === 0);
    return equals.length > MOST_ON_A_STEP ? [] : { ...row, place };
  });
}
