import { createMemo, Index, type JSX } from 'solid-js';
import { fill } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { clockTime } from '#lib/duration.ts';
import { useStore } from '#ui/store.ts';
import { matchesBy } from '../rules/result.ts';
import { matchesIn, SIZES } from '../rules/run.ts';
import { session } from './session.ts';
import { Progress } from '../board/screen/Progress.tsx';
import './Timer.css';

/** The running clock, and how far the run has come. */
export function Timer(): JSX.Element {
  const game = useStore(session.$game, undefined);
  const ms = useStore(session.$elapsedMs, 0);
  const done = (): number => game()?.run.matchedAt.length ?? 0;
  const total = createMemo(() => matchesIn(game()?.run.cardCount ?? SIZES[0]));
  const count = (): string =>
    fill(t.run.timer.count, { done: done(), total: total(), left: total() - done() });
  const pace = createMemo(() => {
    const splits = game()?.pace;
    return splits && matchesBy(splits, ms());
  });

  return (
    <div class="gauge" classList={{ idle: !game() }} translate="no">
      <div class="timer unmirrored" role="timer" aria-label={t.run.timer.time}>
        <Index each={[...clockTime(ms(), 1, t.common.decimalMark)]}>
          {(sign) => <span classList={{ digit: /\d/.test(sign()) }}>{sign()}</span>}
        </Index>
      </div>
      <div class="way">
        <Progress
          label={t.run.timer.matches}
          done={done()}
          total={total()}
          pace={pace()}
          text={count()}
        />
        <p>{count()}</p>
      </div>
    </div>
  );
}
