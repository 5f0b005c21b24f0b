import { Index, Show, type JSX } from 'solid-js';
import { AmongNames, DistinctName } from '#ui/DistinctName.tsx';
import { colourOf, Mascot } from '#ui/Mascot.tsx';
import './TablePicture.css';

interface Props {
  hasMiddle: boolean;
  /** By seat. A seat with an empty name shows only its mascot. */
  names: readonly string[];
  /** Draws a card of a deal. Those that the players compare are an odd and an even one. */
  card: (index: number) => JSX.Element;
}

/** A tablet with a table on it. It has no inline styles, so it can be prerendered. */
export function TablePicture(props: Props): JSX.Element {
  return (
    <div
      class={`table-picture unmirrored for-${props.hasMiddle ? props.names.length : 'facing'}`}
      aria-hidden="true"
    >
      <AmongNames names={props.names}>
        <Index each={props.names}>
          {(name, seat) => (
            <div class={colourOf(seat)}>
              {props.card(props.hasMiddle ? 2 * seat : seat)}
              <p>
                <Mascot look={seat} />
                <Show when={name()}>
                  <DistinctName name={name()} />
                </Show>
              </p>
            </div>
          )}
        </Index>
      </AmongNames>
      <Show when={props.hasMiddle}>
        <div class="in-middle">{props.card(1)}</div>
      </Show>
    </div>
  );
}
