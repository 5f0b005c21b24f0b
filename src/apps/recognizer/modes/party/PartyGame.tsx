import type { JSX } from 'solid-js';
import { TableGame, type GameProps } from '../../table/TableGame.tsx';
import { partyStore } from './store.ts';

export function PartyGame(props: GameProps): JSX.Element {
  return <TableGame {...props} store={partyStore} />;
}
