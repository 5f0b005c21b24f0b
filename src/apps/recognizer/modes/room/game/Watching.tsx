import { createMemo, Show, untrack, type JSX } from 'solid-js';
import { fill, formatTime } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { QrCode } from '#ui/QrCode.tsx';
import { MarkedPair } from '#recognizer/cards/MarkedPair.tsx';
import { hasTeams } from '#recognizer/rules/room/results.ts';
import { memberIn, type Standing } from '#recognizer/rules/room/snapshot.ts';
import { Code } from '../Code.tsx';
import { linkTo } from '../lobby/Invitation.tsx';
import { TeamScores } from '../teams/Teams.tsx';
import { Call, Standings, type GameProps } from './parts.tsx';
import './Watching.css';

/** Everybody's progress: for a display, a latecomer, or a racer who has finished. */
export function Watching(props: GameProps): JSX.Element {
  const { goal, isSelfPaced } = untrack(() => props.live);
  const isDisplay = createMemo(() => memberIn(props.room, props.room.id)?.isDisplay);
  const link = createMemo(() => linkTo(props));

  function headline(): string {
    if (isDisplay()) return t.games[props.live.game().kind].name;
    const { progress, isLost } = props.room;
    if (!progress || !props.live.isDone()) return t.room.play.watching;
    const message =
      isLost && !progress.isCounted ? t.room.play.finishedUnheard : t.room.play.finished;
    return fill(message, { time: formatTime(progress.ms) });
  }

  const resultOf = ({ score, timeMs }: Standing): string | number =>
    timeMs === null ? score : formatTime(timeMs);

  function shape(): JSX.CSSProperties {
    // On a wide screen. Shared cards leave little height.
    const [fewestColumns, mostInAColumn] = isSelfPaced ? [1, 14] : [2, 5];
    const columns = Math.max(fewestColumns, Math.ceil(props.standings.length / mostInAColumn));
    return { '--columns': columns, '--rows': Math.ceil(props.standings.length / columns) };
  }

  return (
    <>
      <p class="gauge room-headline" role="status">
        {headline()}
      </p>
      <div class="room-watch" classList={{ counting: props.live.isCounting() }}>
        <Show when={!isSelfPaced}>
          <div class="room-pair">
            <MarkedPair
              pair={props.live.pair()}
              answer={props.live.ringed()}
              faces={props.faces}
              label={t.room.play.pair}
            />
            <Call {...props} />
          </div>
        </Show>
        <div class="room-scores">
          <Show when={hasTeams(props.live.game())}>
            <TeamScores {...props} game={props.live.game()} class="room-teams" />
          </Show>
          <div
            class="room-field"
            tabindex="0"
            role="group"
            aria-label={t.room.columns[isSelfPaced ? 'selfPaced' : 'shared'].score}
          >
            <Standings {...props} class="room-lanes" style={shape()}>
              {(player) => (
                <>
                  <i style={{ '--share': player().score / goal }} />
                  <b>{resultOf(player())}</b>
                </>
              )}
            </Standings>
            <Show when={isSelfPaced}>
              <Call {...props} />
            </Show>
          </div>
        </div>
        <Show when={isDisplay() && !props.room.view.isLocked}>
          <div class="panel room-way-in">
            <QrCode text={link()} />
            <Code code={props.room.code} isOwn />
          </div>
        </Show>
      </div>
    </>
  );
}
