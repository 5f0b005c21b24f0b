// One player's way through a round, for any mode that keeps rounds as its games.
import * as z from 'zod/mini';
import { deckInFragment } from '#decks/link.ts';
import { wholeOf } from '#decks/next-game.ts';
import { itemOf } from '#decks/rules/faces.ts';
import { deckRecipe, type DeckRecipe } from '#decks/rules/recipe.ts';
import { keyOf } from '#decks/store.ts';
import { range } from '#lib/list.ts';
import { seeded, shuffled } from '#lib/random.ts';
import { steadyNow, wallNow } from '#platform/clock.ts';
import { afterPaint } from '#platform/page/lifecycle.ts';
import { freshSeed } from '#platform/random.ts';
import { seed, timestamp, wholeNumber } from '#platform/storage/format.ts';
import { withStorageLock } from '#platform/storage/lock.ts';
import { isSameGame, type UnderWay } from '#platform/storage/under-way.ts';
import { dealVersion } from '../fields.ts';
import { today } from '../records/due.ts';
import { countDue, progress, rowOf } from '../records/progress.ts';
import { beginPractice, standingIn, type Standing } from './standing.ts';
import { poolOf } from '../rules/any-deck.ts';
import {
  digestsOf,
  gradeOf,
  identify,
  isLearnt,
  USUAL_FINDS,
  type FindTime,
} from '../rules/practice/memory.ts';
import {
  answerOf,
  courseOf,
  placesToAsk,
  ROUND_ITEMS,
  roundOf,
  tallyOf,
  withMiss,
  type Course,
  type Round,
} from '../rules/practice/round.ts';
import { createJudge, type Press, type Verdict } from '../rules/press.ts';
import { reviewed } from '../rules/practice/schedule.ts';

/** Far beyond any real round. A stored one is dealt again match by match. */
const MOST_MATCHES = 10_000;

const roundFields = z.object({
  deck: deckRecipe,
  seed,
  dealVersion,
  startedAt: timestamp,
  asks: z.optional(z.array(z.string()).check(z.minLength(1))),
  matches: wholeNumber(MOST_MATCHES),
  misses: z._default(z.array(wholeNumber()), () => []),
  /** Whose progress its finds go to. Absent for a deck with nothing to learn. */
  learner: z.optional(z.object({ name: z.string(), deckId: z.string() })),
});

export type KeptRound = z.infer<typeof roundFields>;

function canBeDealt({ deck, asks, matches }: KeptRound): boolean {
  if (!asks) return matches < 10;
  const { ids } = poolOf(deck);
  return asks.every((id) => ids.includes(id));
}

export const keptRound = roundFields.check(z.refine(canBeDealt));

/** Drawn ahead, so that `likelyRound` and `nextRound` make the same round. */
let nextSeed = freshSeed();

function roundFor(deck: DeckRecipe, standing?: Standing, places?: readonly number[]): Round {
  const random = seeded(nextSeed);
  const next = (): number[] =>
    standing
      ? placesToAsk(standing.memories, today(), random)
      : shuffled(range(poolOf(deck).ids.length), random).slice(0, ROUND_ITEMS);
  return roundOf(deck, places ? shuffled(places, random) : next(), nextSeed);
}

/** What a player's next round will be, unless their progress changes first. Nothing is stored. */
export async function likelyRound(deck: DeckRecipe, name: string): Promise<KeptRound> {
  const standing = isLearnt(deck) ? standingIn(await progress.all(), deck, name) : undefined;
  return { ...roundFor(deck, standing), startedAt: 0 };
}

/** A round of a whole deck for a player. It asks the items at `places`, or else what is next. */
export async function nextRound(
  deck: DeckRecipe,
  name: string,
  places?: readonly number[],
): Promise<KeptRound> {
  const standing = isLearnt(deck) ? await beginPractice(deck, name) : undefined;
  const round = roundFor(deck, standing, places);
  nextSeed = freshSeed();
  return {
    ...round,
    startedAt: wallNow(),
    learner: standing && { name, deckId: standing.row.deckId },
  };
}

/** A round of the items that one missed. */
export function roundOfMissed(round: KeptRound): KeptRound {
  const { ids } = poolOf(round.deck);
  const places = tallyOf(round, courseFor(round)).missed.map((id) => ids.indexOf(id));
  const seed = freshSeed();
  const next = roundOf(round.deck, shuffled(places, seeded(seed)), seed);
  return { ...next, startedAt: wallNow(), learner: round.learner };
}

/** The deck of which a round holds a part. For one from a link, the player's row has that link. */
export function wholeDeckOf({ deck, learner }: KeptRound): DeckRecipe {
  const row = learner && !keyOf(deck) && rowOf(progress.recent(), learner);
  const linked = row && deckInFragment(row.address);
  return typeof linked === 'object' ? linked : wholeOf(deck);
}

async function remember({ deck, learner }: KeptRound, id: string, time: FindTime): Promise<void> {
  if (!learner) return;
  const old = rowOf(progress.recent(), learner) ? [] : await progress.all();
  // In the same turn as the round's own write, so that a closed tab keeps both or neither.
  await withStorageLock(() => {
    // There is no row if the progress has been reset since the round began.
    const row = rowOf(progress.recent(), learner) ?? rowOf(old, learner);
    if (!row) return;
    const faces = digestsOf(itemOf(deck, id));
    const before = row.memories.find((one) => identify(one) === identify({ faces }));
    const latest = [...row.latest, time].slice(-USUAL_FINDS);
    const after = reviewed(faces, before, gradeOf(latest), today());
    const memories = [...row.memories.filter((one) => one !== before), after];
    progress.keep({ ...row, latest, memories, practisedAt: wallNow() });
  });
  // The next cards come first.
  afterPaint(() => void countDue());
}

const courses = new WeakMap<KeptRound, Course>();
let last: { round: KeptRound; course: Course } | undefined;

const missesBefore = (pair: number, { misses }: KeptRound): string =>
  misses.filter((miss) => miss < pair).join();

/** A round's course. It goes on from the one last asked for, so that a press deals only one card. */
export function courseFor(round: KeptRound): Course {
  const known = courses.get(round);
  if (known) return known;
  const { matches = 0 } = last?.round ?? {};
  const goesOn =
    last &&
    isSameGame(last.round, round) &&
    matches <= round.matches &&
    missesBefore(matches, last.round) === missesBefore(matches, round);
  last = { round, course: courseOf(round, goesOn ? last?.course : undefined) };
  courses.set(round, last.course);
  return last.course;
}

export const isUnfinished = (round: KeptRound): boolean => courseFor(round).open.length > 0;

/** For a round that is given up. A miss is otherwise remembered when its item is found. */
export async function rememberOpenMiss(round: KeptRound): Promise<void> {
  const answer = answerOf(courseFor(round));
  if (answer && round.misses.includes(round.matches)) await remember(round, answer, null);
}

export interface RoundSession {
  /** Call it when a pair comes on show: a find's time counts from then. */
  notePairShown(): void;
  press(press: Press): Verdict | undefined;
  takeHint(): void;
}

export function roundSession<R extends KeptRound>(
  games: Pick<UnderWay<R>, '$game' | 'keep'>,
): RoundSession {
  const judge = createJudge();
  let shownAt = 0;
  const miss = (round: R | undefined): void => void (round && games.keep(withMiss(round)));
  return {
    notePairShown: () => void (shownAt = steadyNow()),
    takeHint: () => miss(games.$game.get()),
    press(press) {
      const round = games.$game.get();
      const verdict = round && judge(press, answerOf(courseFor(round)));
      if (verdict === 'wrong') miss(round);
      if (!round || verdict !== 'match') return verdict;
      const ms = Math.max(0, Math.round(press.at - shownAt));
      const time = round.misses.includes(round.matches) ? null : ms;
      void games.keep({ ...round, matches: round.matches + 1 });
      void remember(round, press.symbol, time);
      return verdict;
    },
  };
}
