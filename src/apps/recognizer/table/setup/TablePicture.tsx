import { Index, Show, type JSX } from 'solid-js';
import { AmongNames, DistinctName } from '../../../../ui/DistinctName.tsx';
import { colourOf } from '../../together/looks.ts';
import { Mascot } from '../../together/Mascot.tsx';
import './TablePicture.css';

interface Props {
  seating: 'duel' | 'party';
  /** By seat. A seat with an empty name shows only its mascot. */
  names: readonly string[];
  /** Draws a card of a deal. Those that the players compare are an odd and an even one. */
  card: (index: number) => JSX.Element;
}

/** A tablet with a table on it. It has no inline styles, so it can be prerendered. */
export function TablePicture(props: Props): JSX.Element {
  const isDuel = (): boolean => props.seating === 'duel';
  return (
    <div class={`table-picture for-${isDuel() ? 'duel' : props.names.length}`} aria-hidden="true">
      <AmongNames names={props.names}>
        <Index each={props.names}>
          {(name, seat) => (
            <div class={colourOf(seat)}>
              {props.card(isDuel() ? seat : 2 * seat)}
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
      <Show when={!isDuel()}>
        <div class="in-middle">{props.card(1)}</div>
      </Show>
    </div>
  );
}
