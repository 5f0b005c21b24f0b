// A team's clock: a ring round the middle card, and the seconds on every plate.
import { createEffect, on, Show, untrack, type JSX } from 'solid-js';
import { fill, formatSeconds } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { playTune, type Note } from '#platform/sound.ts';
import './Clock.css';

const LOW_SECONDS = 5;
const TICK: Note[] = [{ hertz: 880, at: 0, seconds: 0.05 }];

interface RingProps {
  seconds: number;
  /** The seconds of one lap. Any more go round again, in another colour. */
  lap: number;
  style: JSX.CSSProperties;
}

/** A piece for each second, so it reads the same from every side and is drawn once a second. */
export function ClockRing(props: RingProps): JSX.Element {
  const isLow = (): boolean => props.seconds <= LOW_SECONDS;
  const arc = (seconds: number): string => `${Math.max(0, seconds)} ${props.lap}`;
  createEffect(
    on(
      () => props.seconds,
      (seconds, before = 0) => seconds > 0 && seconds < before && isLow() && playTune(TICK),
    ),
  );
  return (
    <svg
      class="tabletop-piece clock-ring"
      classList={{ low: isLow() }}
      style={props.style}
      role="timer"
      aria-label={fill(t.words.seconds, { n: props.seconds })}
    >
      <circle class="track" />
      <circle class="spent" />
      <circle class="first" pathLength={props.lap} stroke-dasharray={arc(props.seconds)} />
      <circle
        class="more"
        pathLength={props.lap}
        stroke-dasharray={arc(props.seconds - props.lap)}
      />
      <circle class="gaps" pathLength={props.lap} />
    </svg>
  );
}

/** Hidden from screen readers, which would otherwise read out a plate every second. */
export function PlateClock(props: { seconds: number; gainedMs: number }): JSX.Element {
  // What was gained before a reload is no news.
  const before = untrack(() => props.gainedMs);
  return (
    <span class="plate-clock" classList={{ low: props.seconds <= LOW_SECONDS }} aria-hidden="true">
      {fill(t.words.seconds, { n: props.seconds })}
      <Show when={props.gainedMs !== before && props.gainedMs} keyed>
        {(ms) => <small class="unmirrored">+{formatSeconds(ms, 1)}</small>}
      </Show>
    </span>
  );
}
