import { createMemo, Show, type JSX } from 'solid-js';
import { fill } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { Changing } from '#ui/Changing.tsx';
import { useSaved, useStore } from '#ui/store.ts';
import { deadlineOf, isRanked, type Game } from '../rules/game.ts';
import { needsRefunds, wholeSeconds } from '../rules/levels.ts';
import { bestMs } from '../rules/records.ts';
import { $msLeft, HURRY_SECONDS } from '../stores/game.ts';
import { times } from '../stores/records.ts';
import { Points } from './Figures.tsx';
import { timeTaken } from './wording.ts';
import './Timer.css';

/** The time left, and the times to beat, which are struck out as they pass. */
export function Timer(props: { game: Game }): JSX.Element {
  const msLeft = useStore($msLeft, $msLeft.get());
  const bests = useSaved(times);
  const seconds = createMemo(() => wholeSeconds(msLeft()));
  const hurry = createMemo(() => props.game.phase === 'playing' && seconds() <= HURRY_SECONDS);
  const best = createMemo(() => bestMs(bests().rows, props.game.mode, props.game.round.number));
  const hasPassed = (ms = Infinity): boolean => deadlineOf(props.game.round) - msLeft() > ms;
  const refunds = (): number => props.game.round.refundMs && props.game.round.matched.length;

  return (
    <div class="dash-timer" classList={{ hurry: hurry() }}>
      <b
        role="timer"
        aria-label={t.dash.figures.time}
        data-stat="time"
        data-value={seconds()}
        translate="no"
      >
        {seconds()}
      </b>
      <div class="fuse" aria-hidden="true">
        <i style={{ '--left': Math.min(1, msLeft() / props.game.round.allowedMs) }} />
        <Show when={refunds()} keyed>
          <Points gain={fill(t.dash.seconds, { n: '+1' })} />
        </Show>
      </div>
      <p class="to-beat">
        <span classList={{ passed: hasPassed(props.game.round.recordMs) }}>
          {t.dash.figures.record} <b translate="no">{timeTaken(props.game.round.recordMs)}</b>
          <Show when={needsRefunds(props.game.round)}>
            <small> {t.dash.figures.withBonus}</small>
          </Show>
        </span>
        <Show when={isRanked(props.game)}>
          <span classList={{ passed: hasPassed(best()) }}>
            {t.dash.figures.best} <b translate="no">{timeTaken(best())}</b>
          </span>
        </Show>
      </p>
      <p class="visually-hidden" aria-live="assertive">
        <Changing text={hurry() ? t.dash.play.hurry : ''} />
      </p>
    </div>
  );
}
