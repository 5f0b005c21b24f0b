import type { JSX } from 'solid-js';
import { TableSetup, type SetupProps } from '../../table/setup/TableSetup.tsx';
import { duelStore } from './store.ts';

export function DuelSetup(props: SetupProps): JSX.Element {
  return <TableSetup {...props} store={duelStore} />;
}
