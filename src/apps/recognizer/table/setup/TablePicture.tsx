import { Index, Show, type JSX } from 'solid-js';
import { AmongNames, DistinctName } from '#ui/DistinctName.tsx';
import { colourOf, Mascot } from '#ui/Mascot.tsx';
import type { Player } from '../players.ts';
import './TablePicture.css';

interface Props {
  /** Round a middle card, face to face, or before two cards on a wall. */
  layout: 'round' | 'facing' | 'wall';
  /** By seat. One with an empty name shows only their mascot. */
  players: readonly Player[];
  /** Draws a card of a deal for a seat, or for -1. Those compared are an odd and an even one. */
  card: (index: number, seat: number) => JSX.Element;
}

function Tag(props: { player: Player }): JSX.Element {
  return (
    <p class={colourOf(props.player.look)}>
      <Mascot look={props.player.look} />
      <Show when={props.player.name}>
        <DistinctName name={props.player.name} />
      </Show>
    </p>
  );
}

/** A screen with a game on it. It has no inline styles, so it can be prerendered. */
export function TablePicture(props: Props): JSX.Element {
  return (
    <div
      class={`table-picture unmirrored for-${props.layout === 'round' ? props.players.length : props.layout}`}
      aria-hidden="true"
    >
      <AmongNames names={props.players.map(({ name }) => name)}>
        <Show when={props.layout === 'wall'}>
          <Index each={[0, 1]}>{(index) => <div>{props.card(index(), -1)}</div>}</Index>
          <footer class="mirrored">
            <Index each={props.players}>{(player) => <Tag player={player()} />}</Index>
          </footer>
        </Show>
        <Show when={props.layout !== 'wall' && props.layout} keyed>
          {(layout) => (
            <Index each={props.players}>
              {(player, seat) => (
                <div class={colourOf(seat)}>
                  {props.card(layout === 'round' ? 2 * seat : seat, seat)}
                  <Tag player={player()} />
                </div>
              )}
            </Index>
          )}
        </Show>
      </AmongNames>
      <Show when={props.layout === 'round'}>
        <div class="in-middle">{props.card(1, -1)}</div>
      </Show>
    </div>
  );
}
