import { Show, type JSX } from 'solid-js';
import { Notice } from '../../../../../ui/Notice.tsx';
import type { RoomTexts } from '../messages/texts.ts';
import { Named } from '../Named.tsx';
import { SaveTable } from '../SaveTable.tsx';
import type { RoomStore, Visit } from '../store.ts';

/** Why this device is not in a room, with any way on that the form does not have. */
export function Setback(props: { texts: RoomTexts; store: RoomStore; visit: Visit }): JSX.Element {
  return (
    <Show when={props.visit.stage === 'outside' && props.visit} keyed>
      {({ failure, seat, last }) => (
        <>
          {failure && <Notice>{props.texts.t.failures[failure]}</Notice>}
          {seat && (
            <button class="button resume" type="button" onClick={() => props.store.takeBack(seat)}>
              <Named message={props.texts.t.door.takeBack} name={seat.name} />
            </button>
          )}
          {(failure === 'old-page' || failure === 'malformed') && (
            <button class="button resume" type="button" onClick={() => location.reload()}>
              {props.texts.t.door.reload}
            </button>
          )}
          {last && <SaveTable texts={props.texts} code={last.code} result={last.result} />}
        </>
      )}
    </Show>
  );
}
