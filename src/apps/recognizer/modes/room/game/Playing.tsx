import { createMemo, createSignal, Index, onCleanup, Show, untrack, type JSX } from 'solid-js';
import { fill, ordinal } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { clockTime } from '#lib/duration.ts';
import { Progress } from '#recognizer/board/screen/Progress.tsx';
import { SoloBoard } from '#recognizer/board/SoloBoard.tsx';
import { inSeconds } from '#recognizer/wording.ts';
import '#recognizer/run/Timer.css';
import { teamsOf } from '#recognizer/rules/room/results.ts';
import { MascotOf, TeamScores } from '../teams/Teams.tsx';
import { Call, Standings, type GameProps } from './parts.tsx';

const MOST_NAMED = 3;
const strip = (count: number): string => (count > MOST_NAMED ? 'room-strip crowded' : 'room-strip');

function RaceTimer(props: GameProps): JSX.Element {
  const [ms, setMs] = createSignal(0);
  const { live } = untrack(() => ({ ...props }));
  const ticking = setInterval(() => setMs(live.elapsedMs()), 100);
  onCleanup(() => clearInterval(ticking));
  return (
    <div class="timer unmirrored" role="timer" aria-label={t.room.play.time}>
      <Index each={[...clockTime(ms(), 1, t.common.decimalMark)]}>
        {(sign) => <span classList={{ digit: /\d/.test(sign()) }}>{sign()}</span>}
      </Index>
    </div>
  );
}

/** The board, under a bar with this player's progress and place. */
export function Playing(props: GameProps): JSX.Element {
  const { goal, isSelfPaced } = untrack(() => props.live);
  const me = createMemo(() => props.standings.find(({ id }) => id === props.room.id));
  const done = createMemo(() => (isSelfPaced ? props.live.found() : (me()?.score ?? 0)));
  const place = createMemo(() => me()?.place ?? 1);
  const count = createMemo(() => props.standings.length);
  const progress = createMemo(() => fill(t.room.play.progress, { done: done(), total: goal }));
  const standing = createMemo(() =>
    fill(t.room.play.place, {
      place: ordinal(t.words.place, place()),
      count: count(),
    }),
  );
  const teamCount = createMemo(() => teamsOf(props.live.game()).length);
  const hasBegun = (): boolean => props.standings.some(({ score }) => score > 0);

  return (
    <>
      <div class="gauge">
        <Show when={isSelfPaced} fallback={<MascotOf who={me() ?? { look: 0 }} />}>
          <RaceTimer {...props} />
        </Show>
        <div class="way">
          <Progress
            label={t.room.columns[isSelfPaced ? 'selfPaced' : 'shared'].score}
            done={done()}
            total={goal}
            text={progress()}
          />
          <p>
            <span>{props.live.isCounting() ? t.room.play.ready : progress()}</span>
            <Show when={hasBegun()}>
              <b>{standing()}</b>
            </Show>
          </p>
        </div>
      </div>
      <div
        class="room-board"
        classList={{ counting: props.live.isCounting(), 'sits-out': props.live.outSeconds() > 0 }}
      >
        <SoloBoard
          faces={props.faces}
          pair={props.live.pair()}
          playable={props.live.isShown() && !props.live.isDone()}
          progress={(done() + 1) / (isSelfPaced ? goal : goal + 1)}
          hint={props.live.ringed()}
          onPress={props.live.press}
        />
        <Call {...props} />
        <Show when={props.live.outSeconds() > 0}>
          <p class="room-call mirrored room-out">
            <b>{fill(t.room.play.out, { n: props.live.outSeconds() })}</b>
          </p>
        </Show>
        <Show when={props.live.isDone()}>
          <p class="room-call mirrored">
            <b>{fill(t.room.play.found, { time: inSeconds(props.room.progress?.ms ?? 0) })}</b>
          </p>
        </Show>
      </div>
      <Show
        when={teamCount() === 0}
        fallback={<TeamScores {...props} game={props.live.game()} class={strip(teamCount())} />}
      >
        <Standings {...props} class={strip(count())}>
          {(player) => <b>{player().score}</b>}
        </Standings>
      </Show>
    </>
  );
}
