import type { JSX } from 'solid-js';
import { urlParams } from '../../../../platform/page/address.ts';
import { Notice } from '../../../../ui/Notice.tsx';
import type { RecordsMessages } from '../messages/index.ts';

const CAUSES = ['full', 'blocked', 'newer'] as const;

/** Says that the result on show is not in storage, and why, if the address knows. */
export function NotSaved(props: { t: RecordsMessages['report'] }): JSX.Element {
  const cause = CAUSES.find((known) => known === urlParams().get('unsaved'));
  return <Notice>{props.t.notSaved[cause ?? 'elsewhere']}</Notice>;
}
