import type { JSX } from 'solid-js';
import { TableSetup, type SetupProps } from '../../table/setup/TableSetup.tsx';
import { partyStore } from './store.ts';

export function PartySetup(props: SetupProps): JSX.Element {
  return <TableSetup {...props} store={partyStore} />;
}
