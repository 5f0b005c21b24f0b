import * as z from 'zod/mini';
import { wallNow } from '../../../../platform/clock.ts';
import { freshSeed } from '../../../../platform/seed.ts';
import { seed, timestamp, wholeNumber } from '../../../../platform/storage/format.ts';
import { gameList, underWay, type UnderWay } from '../../../../platform/storage/under-way.ts';
import { dealVersion } from '../../fields.ts';
import { DEAL_VERSION, type Deal } from '../../rules/deal.ts';
import { judge, type Press, type Verdict } from '../../rules/press.ts';
import {
  PRACTICE_CARDS,
  practiceDeal,
  SYMBOLS_A_CARD,
  type SymbolsACard,
} from '../../rules/small-decks.ts';

const schema = z.object({
  symbols: z.literal(SYMBOLS_A_CARD),
  seed,
  // The first release's history entries have neither of these two.
  dealVersion: z.catch(dealVersion, 1),
  startedAt: z.catch(timestamp, 0),
  matches: wholeNumber(PRACTICE_CARDS - 1),
});

export type Practice = z.infer<typeof schema>;

export const dealOf = ({ seed, symbols, dealVersion }: Practice): Deal =>
  practiceDeal(seed, symbols, dealVersion);

export interface PracticeStore {
  games: UnderWay<Practice>;
  start(symbols: SymbolsACard): void;
  press(press: Press): Verdict | undefined;
}

const hasMore = (practice: Practice): boolean => practice.matches < dealOf(practice).answers.length;

export function createPracticeStore(): PracticeStore {
  const games = underWay(gameList('open-practice', schema, hasMore));
  let lastMatch: Press | undefined;
  return {
    games,
    start(symbols) {
      void games.keep({
        symbols,
        seed: freshSeed(),
        dealVersion: DEAL_VERSION,
        startedAt: wallNow(),
        matches: 0,
      });
    },
    press(press) {
      const practice = games.$game.get();
      const verdict =
        practice && judge(press, dealOf(practice).answers[practice.matches], lastMatch);
      if (practice && verdict === 'match') {
        lastMatch = press;
        void games.keep({ ...practice, matches: practice.matches + 1 });
      }
      return verdict;
    },
  };
}

/** The store that the page's islands share. */
export const practiceStore = createPracticeStore();
