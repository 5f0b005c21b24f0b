import { atom, onMount } from 'nanostores';
import { deckForGame } from '#decks/next-game.ts';
import type { DeckRecipe } from '#decks/rules/recipe.ts';
import type { Mark } from '#lib/stopwatch.ts';
import { startClock, wallNow, type RunningClock } from '#platform/clock.ts';
import { onHide } from '#platform/page/lifecycle.ts';
import { freshSeed } from '#platform/random.ts';
import { FINISH_TUNE, matchTune, playTune, type Note } from '#platform/sound.ts';
import { withStorageLock } from '#platform/storage/lock.ts';
import {
  deadlineOf,
  end,
  FULL_STREAK,
  lastClickAt,
  newGame,
  nextRound,
  outcomeOf,
  pairsLeft,
  press,
  wait,
  type Game,
  type Setup,
} from '../rules/game.ts';
import { MOST_PAIRS, wholeSeconds } from '../rules/levels.ts';
import type { OwnCards } from '../rules/own-deck.ts';
import { rematchOf } from '../rules/turns.ts';
import { choices } from './choices.ts';
import { qualifies, recordScore, recordTime } from './records.ts';
import { asOpen, createOpenGames, gameIn, type OpenGame } from './open-games.ts';

const TURN: Note[] = [{ hertz: 392, at: 0, seconds: 0.04 }];

// Most wrong pairs are not mistakes, so they get a soft note and not the site's buzzer.
const MISS: Note[] = [{ hertz: 262, at: 0, seconds: 0.08 }];

const OVER: Note[] = [392, 330, 262, 196].map((hertz, index) => ({
  hertz,
  at: index * 0.13,
  seconds: index === 3 ? 0.45 : 0.15,
  wave: 'square',
}));

/** Higher with each second that goes. */
function tickTune(secondsLeft: number): Note[] {
  return [{ hertz: 1320 - 90 * secondsLeft, at: 0, seconds: 0.06, wave: 'square' }];
}

/** The sound of what has just happened. A streak climbs the scale. */
function tuneOf({ phase, round, turns }: Game): Note[] {
  if (phase !== 'playing')
    return phase === 'won' || (turns && pairsLeft(round) === 0) ? FINISH_TUNE : OVER;
  const outcome = outcomeOf(round);
  if (outcome === 'match') return matchTune(Math.min(1, (round.streak - 1) / (FULL_STREAK - 1)));
  return outcome ? { turn: TURN, miss: MISS }[outcome] : [];
}

/** The last seconds of a round, which are counted aloud. */
export const HURRY_SECONDS = 5;

// A timer and not frames, so that a game also ends, and is recorded, in a hidden tab.
const TICK_MS = 50;

/** No game means the start window. */
export const $game = atom<Game | undefined>(undefined);
export const $msLeft = atom(0);

export const openGames = createOpenGames();

onMount($game, () => {
  const stoppers = [onHide(onHidden), openGames.$game.listen(follow)];
  return () => stoppers.forEach((stop) => stop());
});

let clock: RunningClock | undefined;
/** What this tab last saved. Any other value was resumed, or comes from another tab. */
let kept: OpenGame | undefined;
/** Whether the player has been away since the game was last seen running. */
let wasAway = false;
let stopClock = (): void => undefined;

function keep(how: (game: OpenGame) => unknown = openGames.keep): void {
  const game = $game.get();
  if (game && clock) how((kept = asOpen(game, clock.mark())));
}

/** Shows a game that was resumed, or that another tab has played on or ended. */
function follow(copy: OpenGame | undefined): void {
  const game = $game.get();
  if (copy === kept) return;
  kept = copy;
  if (copy) {
    wasAway = true;
    open(gameIn(copy), copy.mark);
    apply(wait);
  } else if (game) {
    stopClock();
    // Turns that were broken off have no result to show.
    $game.set(game.turns ? undefined : end(game));
  }
}

/** A hidden tab may never be seen again, so the score so far is recorded. */
function onHidden(): void {
  wasAway = true;
  const game = $game.get();
  if (game && game.phase !== 'over' && game.score > 0) recordScore(game);
}

function showTime({ phase, round }: Game, at: number): void {
  const msLeft = Math.max(0, deadlineOf(round) - (pairsLeft(round) > 0 ? at : lastClickAt(round)));
  const seconds = wholeSeconds(msLeft);
  const ticks = seconds <= HURRY_SECONDS && seconds < wholeSeconds($msLeft.get());
  if (ticks && phase === 'playing') playTune(tickTune(seconds));
  $msLeft.set(msLeft);
}

/** Applies a rule to the game at this moment, and does all that follows from the change. */
function apply(rule: (game: Game, at: number) => Game): void {
  const before = $game.get();
  if (!before || !clock || before.phase === 'over') return;
  const at = clock.read();
  const game = rule(before, at);
  // A game that ran out unattended gets no initials: somebody else may have played it.
  const isWatched = !wasAway;
  wasAway = document.hidden;
  showTime(game, at);
  if (game === before) return;

  if (game.phase !== 'playing') stopClock();
  if (game.phase === 'won') void withStorageLock(() => recordTime(game));
  if (game.phase === 'over')
    void withStorageLock(() => recordScore(game, isWatched ? choices.read().initials : ''));
  $game.set(game);
  playTune(tuneOf(game));
  keep();
}

/** Shows a round, with its clock at zero or going on from a mark. */
function open(game: Game, mark?: Mark): void {
  stopClock();
  const running = (clock = startClock(mark));
  const ticker = setInterval(apply, TICK_MS, wait);
  const stopKeeping = onHide(() => keep(openGames.keepNow));
  stopClock = () => {
    running.stop();
    clearInterval(ticker);
    stopKeeping();
  };
  if (game.phase !== 'playing') stopClock();
  showTime(game, running.read());
  $game.set(game);
}

/** Resumes this tab's game, or else asks for the initials of a top score that ran out unattended. */
export function resumeGame(): void {
  if (openGames.resume()) return;
  const unsigned = openGames.timedOut().findLast((game) => qualifies(gameIn(game)));
  if (unsigned) void openGames.keep(unsigned);
}

/** As much of a deck as a game can use, as it is now. Nothing for the game's symbols. */
export function cardsFrom(recipe: DeckRecipe): OwnCards | undefined {
  const deck = deckForGame(recipe, { answers: 2 * MOST_PAIRS });
  if (deck.kind === 'own') return { deck, screen: { width: innerWidth, height: innerHeight } };
}

export function startGame(setup: Setup): void {
  wasAway = false;
  open(newGame({ ...setup, seed: freshSeed(), startedAt: wallNow() }));
  keep();
}

export function playAgain(): void {
  const game = $game.get();
  if (!game) return;
  const { mode, own, turns } = game;
  startGame({ mode, own: own && cardsFrom(own.deck), turns: turns && rematchOf(turns) });
}

export function pressCard(card: number): void {
  apply((game, at) => press(game, card, at));
}

export function startNextRound(): void {
  const game = $game.get();
  if (game?.phase !== 'won') return;
  open(nextRound(game));
  keep();
}

/** Ends the game early. Its score counts, if it has one. */
export function leaveGame(): void {
  if ($game.get()?.turns) closeGame();
  else apply(end);
}

export function closeGame(): void {
  stopClock();
  $game.set(undefined);
  void openGames.close();
}
