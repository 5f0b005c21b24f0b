import type { JSX } from 'solid-js';
import { TableGame, type GameProps } from '../../table/TableGame.tsx';
import { duelStore } from './store.ts';

export function DuelGame(props: GameProps): JSX.Element {
  return <TableGame {...props} store={duelStore} />;
}
