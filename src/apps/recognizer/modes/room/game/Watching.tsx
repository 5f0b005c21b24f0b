import { createMemo, Show, untrack, type JSX } from 'solid-js';
import { formatTime } from '../../../../../i18n/format.ts';
import { fill } from '../../../../../i18n/text.ts';
import { QrCode } from '../../../../../ui/QrCode.tsx';
import { MarkedPair } from '../../../decks/MarkedPair.tsx';
import { memberIn, ownLane } from '../../../rules/room/picture.ts';
import { goalOf } from '../../../rules/room/protocol.ts';
import { Code } from '../Code.tsx';
import { linkTo } from '../lobby/Invitation.tsx';
import { Call, Runners, type GameProps } from './parts.tsx';
import './Watching.css';

/** On a wide screen. The cards of first to find leave little height. */
const MOST_IN_A_COLUMN = { first: 5, race: 14 };

/** Everybody's progress: for a display, a latecomer, or a racer who has finished. */
export function Watching(props: GameProps): JSX.Element {
  const { setup } = untrack(() => props.room);
  const [isRace, goal] = [setup.kind === 'race', goalOf(setup)];
  const isDisplay = createMemo(() => memberIn(props.room, props.room.id)?.isDisplay);
  const link = createMemo(() => linkTo(props));

  function headline(): string {
    const { t, locale } = props.texts;
    if (isDisplay()) return t.setup[setup.kind].name;
    const ms = props.live.state().ms ?? ownLane(props.room)?.ms;
    return typeof ms === 'number'
      ? fill(t.play.finished, { time: formatTime(locale, ms) })
      : t.play.watching;
  }

  function shape(): JSX.CSSProperties {
    const columns = Math.max(
      isRace ? 1 : 2,
      Math.ceil(props.runners.length / MOST_IN_A_COLUMN[setup.kind]),
    );
    return { '--columns': columns, '--rows': Math.ceil(props.runners.length / columns) };
  }

  return (
    <>
      <p class="gauge room-headline" role="status">
        {headline()}
      </p>
      <div class="room-watch" classList={{ counting: props.live.isCounting() }}>
        <Show when={!isRace}>
          <div class="room-pair">
            <MarkedPair
              pair={props.live.pair()}
              answer={props.live.ringed()}
              faces={props.faces}
              label={props.texts.t.play.pair}
            />
            <Call {...props} />
          </div>
        </Show>
        <div
          class="room-field"
          tabindex="0"
          role="group"
          aria-label={props.texts.t.columns[setup.kind].score}
        >
          <Runners {...props} class="room-lanes" style={shape()}>
            {(runner) => {
              const time = (): number | null => (isRace ? runner().ms : null);
              return (
                <>
                  <i style={{ '--share': runner().score / goal }} />
                  <b>
                    {time() === null ? runner().score : formatTime(props.texts.locale, time() ?? 0)}
                  </b>
                </>
              );
            }}
          </Runners>
          <Show when={isRace}>
            <Call {...props} />
          </Show>
        </div>
        <Show when={isDisplay() && !props.room.view.isLocked}>
          <div class="panel room-way-in">
            <QrCode text={link()} label={props.texts.words.share.code} />
            <Code code={props.room.code} label={props.texts.t.code} isOwn />
          </div>
        </Show>
      </div>
    </>
  );
}
