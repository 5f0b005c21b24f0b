import { Index, type JSX } from 'solid-js';
import { DistinctName } from '#ui/DistinctName.tsx';
import type { Player } from '../rules/players.ts';
import { Mascot } from './Players.tsx';
import './Ring.css';

interface Props {
  players: readonly Player[];
  dealer?: number;
  /** What lies on the table. */
  children: JSX.Element;
}

/** The table from above. It only pictures what the screen also says in words. */
export function Ring(props: Props): JSX.Element {
  return (
    <div class="pad-ring unmirrored" aria-hidden="true">
      <div class="cloth">{props.children}</div>
      <Index each={props.players}>
        {(player, seat) => (
          <div
            class="chair"
            classList={{ dealing: seat === props.dealer }}
            style={{ '--turn': `${seat / props.players.length}turn` }}
          >
            <Mascot player={player()} />
            <DistinctName name={player().name} />
          </div>
        )}
      </Index>
    </div>
  );
}

export function Clockwise(): JSX.Element {
  return (
    <svg class="icon clockwise" viewBox="0 0 24 24">
      <path d="M19.5 14.5a7.8 7.8 0 1 1-2-8.1L20 9m0-5v5h-5" />
    </svg>
  );
}
