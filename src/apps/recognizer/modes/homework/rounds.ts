// The two kinds of round that homework is played in. Each carries its try, and scores itself.
import * as z from 'zod/mini';
import { facesOf } from '#decks/any-deck.tsx';
import { storedRecipe } from '#decks/fields.ts';
import { idAt, itemOf, placeOf } from '#decks/rules/faces.ts';
import { itemAt, uniqueBy } from '#lib/list.ts';
import { steadyNow, wallNow } from '#platform/clock.ts';
import { freshSeed } from '#platform/random.ts';
import { FINISH_TUNE, playTune } from '#platform/sound.ts';
import { parseJson, wholeNumber } from '#platform/storage/format.ts';
import { gameList, type UnderWay } from '#platform/storage/under-way.ts';
import {
  courseFor,
  isUnfinished,
  keptRound,
  nextRound,
  roundSession,
  type RoundSession,
} from '#recognizer/practice/session.ts';
import { storedMissed } from '#recognizer/records/homework/store.ts';
import { DEAL_VERSION, type Deal } from '#recognizer/rules/deal.ts';
import { roundsOf, type Homework } from '#recognizer/rules/homework.ts';
import { answerOf, tallyOf } from '#recognizer/rules/practice/round.ts';
import { isGuesswork } from '#recognizer/rules/result.ts';
import { newRun, type RunDeal } from '#recognizer/rules/run.ts';
import { printOf, timedDeal } from '#recognizer/rules/timed-deal.ts';
import type { ModeRun } from '#recognizer/run/open-runs.ts';
import type { Plan } from '#recognizer/run/session.ts';
import { pupilTry, withRoundBegun, type Score, type Try } from './tries.ts';

const placesNext = ({ deck }: Homework, { kind, roundsDone }: Try): number[] =>
  itemAt(roundsOf(deck.items.length, kind), roundsDone);

const practiceRound = z.safeExtend(keptRound, {
  /** The try as it was when this round began. */
  try: pupilTry,
  elapsedMs: wholeNumber(),
  /** Each wrong pick, and the answer at the time. */
  wrong: z.array(z.object({ answer: z.string(), symbol: z.string() })),
});

export type PracticeRound = z.infer<typeof practiceRound>;

export const OPEN_HOMEWORK = gameList('open-homework', practiceRound, isUnfinished, {
  codecs: { deck: storedRecipe, missed: storedMissed },
});

export async function practiceRoundOf(homework: Homework, one: Try): Promise<PracticeRound> {
  const round = await nextRound(homework.deck, one.name, placesNext(homework, one));
  return { ...round, try: one, elapsedMs: 0, wrong: [] };
}

/** A longer search was a pause, and practice has no clock to say that it counts. */
const LONGEST_FIND_MS = 60_000;

/** Practice's own session, which here also notes the time and the wrong picks. */
export function scoredSession(
  rounds: UnderWay<PracticeRound>,
  onEnd: (round: PracticeRound) => void,
): RoundSession {
  const session = roundSession(rounds);
  let shownAt = 0;
  return {
    takeHint: session.takeHint,
    notePairShown() {
      shownAt = steadyNow();
      session.notePairShown();
    },
    press(press) {
      const [before, spentMs] = [rounds.$game.get(), Math.max(0, Math.round(press.at - shownAt))];
      const answer = before && answerOf(courseFor(before));
      const verdict = session.press(press);
      const round = rounds.$game.get();
      if (!verdict || !round || !answer) return verdict;
      const scored =
        verdict === 'match'
          ? { ...round, elapsedMs: round.elapsedMs + Math.min(spentMs, LONGEST_FIND_MS) }
          : { ...round, wrong: [...round.wrong, { answer, symbol: press.symbol }] };
      if (isUnfinished(scored)) void rounds.keep(scored);
      else onEnd(scored);
      return verdict;
    },
  };
}

export function scoreOf(round: PracticeRound, { deck }: Homework): Score {
  // A round holds a part of a long list, with places of its own.
  const listed = deck.items.map((item) => JSON.stringify(item));
  const inList = (id: string): number => listed.indexOf(JSON.stringify(itemOf(round.deck, id)));
  const missed = tallyOf(round, courseFor(round)).missed.map((id) => {
    const pick = round.wrong.find(({ answer }) => answer === id);
    return { place: inList(id), ...(pick && { instead: inList(pick.symbol) }) };
  });
  return { elapsedMs: round.elapsedMs, wrongPicks: round.wrong.length, missed };
}

/** The try that a timed run is a round of, as it was when that began. */
export const tryIn = ({ mode, modeDetail }: ModeRun): Try | undefined =>
  mode === 'homework' ? pupilTry.safeParse(parseJson(modeDetail)).data : undefined;

interface Listeners {
  onBegin(one: Try): void;
  onEnd(one: Try, score: Score): void;
}

/** The next round of a try, against the clock. */
export function timedPlan(homework: Homework, first: Try, { onBegin, onEnd }: Listeners): Plan {
  const { deck } = homework;
  const ids = placesNext(homework, first).map(idAt);
  const tryOf = (run?: ModeRun): Try => (run && tryIn(run)) ?? first;
  const deal = (run: Pick<RunDeal, 'seed' | 'dealVersion'>): Deal => timedDeal(deck, run, ids);
  return {
    fresh(restarted) {
      const order = { seed: freshSeed(), dealVersion: DEAL_VERSION };
      const dealt = { ...order, cardCount: deal(order).cardCount, deckPrint: printOf(deck) };
      const modeDetail = JSON.stringify(withRoundBegun(tryOf(restarted)));
      return { ...newRun(first.name, dealt, wallNow()), mode: 'homework', modeDetail };
    },
    deal,
    faces: () => facesOf(deck),
    onStart: (run) => onBegin(tryOf(run)),
    keep({ elapsedMs }, run) {
      const { answers } = deal(run);
      const missed = uniqueBy(run.misses ?? [], ({ match }) => match).map(({ match, symbol }) => ({
        place: placeOf(itemAt(answers, match)),
        instead: placeOf(symbol),
      }));
      if (!isGuesswork(run)) playTune(FINISH_TUNE);
      onEnd(tryOf(run), { elapsedMs, wrongPicks: run.wrongPicks, missed });
      return undefined;
    },
  };
}
