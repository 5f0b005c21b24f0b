import { For, type JSX } from 'solid-js';
import { range } from '../../../lib/list.ts';
import type { Player } from '../rules/players.ts';
import { dealerOf } from '../rules/round.ts';
import './Deal.css';
import { Ring } from './Ring.tsx';

const MOST_FANNED = 5;

export function Deal(props: { players: readonly Player[]; number: number }): JSX.Element {
  const fanned = (): number => Math.min(props.number, MOST_FANNED);
  return (
    <Ring players={props.players} dealer={dealerOf(props.number, props.players.length)}>
      <div class="hand">
        <For each={range(fanned())}>
          {(card) => (
            <b style={{ '--fan': card - (fanned() - 1) / 2 }}>
              {card === fanned() - 1 && props.number}
            </b>
          )}
        </For>
      </div>
    </Ring>
  );
}
