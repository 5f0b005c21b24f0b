// Plays the game through its stores, as the board does.
import { vi } from 'vitest';
import { dropPage } from '../../../platform/tab.ts';

/** The page goes with no warning, just after the frame that answered its last press. */
export function discardPage() {
  vi.advanceTimersByTime(50);
  dropPage();
}

/** Leaves the page, if there is one, and loads another in the same tab. */
export async function loadPage(address) {
  dispatchEvent(new Event('pagehide'));
  dropPage();
  if (address) history.replaceState(null, '', address);
  const stores = {
    ...(await import('../../../../src/apps/recognizer/run/session.ts')),
    ...(await import('../../../../src/apps/recognizer/modes/ranked/store.ts')),
    ...(await import('../../../../src/apps/recognizer/modes/daily/store.ts')),
    ...(await import('../../../../src/apps/recognizer/modes/challenge/store.ts')),
  };
  stores.boardIsReady();

  const game = () => stores.$game.get();
  const answer = () => game().dealt.answers[game().run.matchedAt.length];

  function match(count = 1, ms = 1000) {
    for (let made = 0; made < count; made++) {
      vi.advanceTimersByTime(ms);
      stores.pickSymbol(answer());
    }
  }

  return {
    ...stores,
    game,
    match,
    slip: () => stores.pickSymbol(answer() === 'cat' ? 'dog' : 'cat'),
    /** Paints frames until the first pair shows. */
    async dealt() {
      while (!game()?.isLive) {
        vi.advanceTimersToNextFrame();
        await new Promise(setImmediate);
      }
    },
    /** Makes the remaining matches, and gives the address that the run leads to. */
    finish(ms = 1000) {
      match(game().dealt.answers.length - game().run.matchedAt.length, ms);
      return new URL(game().resultsAt, location.href);
    },
  };
}
