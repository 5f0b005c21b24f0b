import type { JSX } from 'solid-js';
import { Drawing } from '../../../art/Drawing.tsx';
import type { Player } from '../rules/players.ts';
import './Mascot.css';

export function Mascot(props: { player: Player }): JSX.Element {
  return (
    <span class="pad-mascot">
      <Drawing id={props.player.mascot} />
    </span>
  );
}
