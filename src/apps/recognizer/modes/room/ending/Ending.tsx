import { createMemo, onMount, Show, type JSX } from 'solid-js';
import { FINISH_TUNE, playTune } from '../../../../../platform/sound.ts';
import { isHost } from '../../../rules/room/picture.ts';
import type { Result } from '../../../rules/room/protocol.ts';
import { Banner, Celebration } from '../../../together/Celebration.tsx';
import { Podium } from '../../../together/Podium.tsx';
import type { RoomProps } from '../props.ts';
import { SaveTable } from '../SaveTable.tsx';
import { StartButton } from '../StartButton.tsx';
import { Waiting } from '../Waiting.tsx';
import './Ending.css';
import { Table } from './Table.tsx';

/** More than this would not fit on the steps, or in the banner. The table has them all. */
const MOST_ON_A_STEP = 4;
/** So few all stand on the podium, with or without a point. */
const FEW = 3;

/** The winner, the podium and the whole table. */
export function Ending(props: RoomProps & { result: Result; onDismiss: () => void }): JSX.Element {
  // Each view brings a copy of the same result, which would draw all of this again.
  const result = createMemo(() => props.result, undefined, {
    equals: (a, b) => a.number === b.number,
  });
  const isFew = (): boolean => result().placings.length <= FEW;
  const honoured = createMemo(() =>
    result().placings.filter(
      ({ score, place }, index) => (score > 0 || isFew()) && index + 1 < place + MOST_ON_A_STEP,
    ),
  );
  const winners = createMemo(() => honoured().filter(({ place }) => place === 1));
  const names = (): string => {
    const more = result().placings.filter(({ place }) => place === 1).length - winners().length;
    return [...winners().map(({ name }) => name), ...(more > 0 ? [`+${more}`] : [])].join(', ');
  };
  const words = (): string => props.texts.t.ending[winners().length > 1 ? 'share' : 'wins'];
  onMount(() => playTune(FINISH_TUNE));

  function toLobby(): void {
    if (isHost(props.room)) props.store.send({ type: 'lobby' });
    props.onDismiss();
  }

  return (
    <main>
      <Celebration
        look={winners()[0]?.look ?? 0}
        label={`${names()} ${words()}`}
        class="room-ending"
      >
        <h1 class="visually-hidden">{props.texts.t.setup[result().kind].name}</h1>
        <div class="room-honours" classList={{ few: isFew() }} data-winner={names()}>
          <Banner name={names()} words={words()} />
          <Podium standings={honoured()} />
        </div>
        <div class="panel room-result">
          <Table {...props} result={result()} />
          <Show when={isHost(props.room)} fallback={<Waiting {...props} />}>
            <StartButton {...props} setup={props.room.setup} label={props.texts.t.ending.again} />
          </Show>
          <div class="row">
            <button class="button" type="button" onClick={toLobby}>
              {props.texts.t.ending.lobby}
            </button>
            <Show when={isHost(props.room)}>
              <SaveTable texts={props.texts} code={props.room.code} result={result()} />
            </Show>
          </div>
        </div>
      </Celebration>
    </main>
  );
}
