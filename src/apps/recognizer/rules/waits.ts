// Which easier cards and waits would make a game even.
import { SYMBOLS_A_CARD } from '#decks/rules/recipe.ts';
import { least, median, range, sum } from '#lib/list.ts';
import { GAMES } from './games/list.ts';
import { lookedMs, seatsOf, waitOf, type Played } from './table-game.ts';
import { scoreOf } from './table.ts';

/** In seconds. */
export const WAITS = [0, 1, 2, 3, 4, 5] as const;

const GAMES_WEIGHED = 5;
/** A point that took longer was a break in the game. */
const LONGEST_POINT_MS = 30_000;
/** How much one player's times vary: about a fifth, as the scale of a log-logistic curve. */
const SPREAD = 0.12;
/**
 * Whoever found nothing is taken to need this many times as long as they usually had. It errs on
 * their side: a child who then wins easily will play again. Among many, finding nothing says less.
 */
const guessAmong = (seatCount: number): number => 1 + 3 / (seatCount - 1);
const STEP_MS = 100;

/** One player's time with one pair of cards. It ends with their find, or with somebody else's. */
interface Search {
  ms: number;
  found: boolean;
}

const wholeCard = ({ symbolsACard = 8 }: Played): number => symbolsACard;

/** Of a find's time, what the hand needs however soon the eye has it. */
export const HAND_MS = 450;

/** A find's time with only this share of the pairs of symbols to compare. */
export const withShare = (ms: number, share: number): number =>
  HAND_MS + (ms - HAND_MS) * Math.sqrt(share);

/** Timed as they would have been on a whole card. */
function searchesOf(game: Played, seat: number): Search[] {
  const share = wholeCard(game) / Math.min(wholeCard(game), game.shown?.[seat] || Infinity);
  return game.points
    .filter(({ ms }) => ms < LONGEST_POINT_MS)
    .map((point) => ({ ms: lookedMs(game, seat, point), found: point.seat === seat }))
    .filter(({ ms }) => ms > HAND_MS)
    .map(({ ms, found }) => ({ ms: withShare(ms, share), found }));
}

/** How unlikely a search is for a player of this pace: its negative log-likelihood. */
function surpriseOf({ ms, found }: Search, paceMs: number): number {
  const lateness = Math.log(ms / paceMs) / SPREAD;
  const stillLooking = Math.log1p(Math.exp(lateness));
  return found ? 2 * stillLooking - lateness : stillLooking;
}

/**
 * How long a player usually needs. A slow player's finds are only their luckiest, so the searches
 * that were cut short count too.
 */
function paceOf(searches: readonly Search[], seatCount: number): number {
  if (searches.length === 0) return 0;
  const mostMs = guessAmong(seatCount) * median(searches.map(({ ms }) => ms));
  const paces = range(Math.ceil(mostMs / STEP_MS)).map((step) => (step + 1) * STEP_MS);
  return least(paces, (pace) => sum(searches.map((search) => surpriseOf(search, pace)))) ?? 0;
}

const isOneSided = (game: Played): boolean =>
  seatsOf(game).some((seat) => scoreOf(game, seat) < (game.piles?.[seat] || game.target) / 3);

/** By seat. */
export interface Help {
  /** In seconds. */
  waits: number[];
  /** The symbols on an easier card, or 0. */
  shown: number[];
}

/** Nobody likes to wait, so each second of it must bring the players this much closer. */
const WAIT_COST_MS = 50;
/** The same for giving a player who waits an easier card as well. */
const BOTH_COST_MS = 100;

interface SeatHelp {
  wait: number;
  shown: number;
  /** When the player then usually finds. */
  ms: number;
}

/** Only the least of the easier cards goes with a wait, as a step between two whole seconds. */
function choicesAt(paceMs: number, size: number): SeatHelp[] {
  const easier = SYMBOLS_A_CARD.filter((shown) => shown < size);
  return [0, ...easier].flatMap((shown) =>
    WAITS.filter((wait) => !wait || !shown || shown === easier.at(-1)).map((wait) => ({
      wait,
      shown,
      ms: withShare(paceMs, shown / size || 1) + 1000 * wait,
    })),
  );
}

/** The help with which players of these paces come closest to the quickest and their wait. */
function levelling(paces: readonly number[], size: number): SeatHelp[] {
  const quickestMs = Math.min(...paces.filter(Boolean));
  const ways = WAITS.map((longest) => {
    const gapOf = ({ ms, wait, shown }: SeatHelp): number =>
      Math.abs(ms - quickestMs - 1000 * longest) + (wait && shown ? BOTH_COST_MS : 0);
    const seats = paces.flatMap((paceMs) => least(choicesAt(paceMs, size), gapOf) ?? []);
    const gaps = seats.filter((_, seat) => paces[seat]).map(gapOf);
    return { seats, cost: Math.max(...gaps) + WAIT_COST_MS * longest };
  });
  return least(ways, ({ cost }) => cost)?.seats ?? [];
}

/** Other help, if the last game of a sitting was one-sided and it would even things out. */
export function offeredHelp(sitting: readonly Played[]): Help | undefined {
  const last = sitting.at(-1);
  if (!last || last.isTimeUp || GAMES[last.kind].isTeam || !isOneSided(last)) return undefined;
  const games = sitting.filter((game) => wholeCard(game) === wholeCard(last)).slice(-GAMES_WEIGHED);
  // Among many players a point takes a lucky find, so it is their lucky times that must be level.
  const luck = (last.names.length - 1) ** -SPREAD;
  const paces = seatsOf(last).map(
    (seat) =>
      luck *
      paceOf(
        games.flatMap((game) => searchesOf(game, seat)),
        last.names.length,
      ),
  );
  if (!paces.some(Boolean)) return undefined;
  const seats = levelling(paces, wholeCard(last)).map((help, seat) =>
    // A card that never turned says nothing of its player, except that they waited too long.
    paces[seat] ? help : { wait: Math.floor(waitOf(last, seat) / 2), shown: 0 },
  );
  const [waits, shown] = [seats.map(({ wait }) => wait), seats.map(({ shown }) => shown)];
  const isNew = (seat: number): boolean =>
    waits[seat] !== waitOf(last, seat) || shown[seat] !== (last.shown?.[seat] ?? 0);
  return seatsOf(last).some(isNew) ? { waits, shown } : undefined;
}
