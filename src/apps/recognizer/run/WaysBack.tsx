import { For, type JSX } from 'solid-js';
import { useStore } from '#ui/store.ts';
import { withQuery } from '#i18n/links.ts';
import { labelNaming } from '../player/PlayerName.tsx';
import type { OpenRun } from './open-runs.ts';
import { session } from './session.ts';

interface Props {
  label: string;
  /** Whether a run is of the kind that this page starts. */
  fits: (run: OpenRun) => boolean;
  /** The address that starts such a run. */
  href: string;
  /** Who is playing now. Other people's runs are offered by name. */
  name: string;
}

/** Links back into the waiting runs that were started from this page. */
export function WaysBack(props: Props): JSX.Element {
  const waiting = useStore(session.openRuns.$waiting, []);
  return (
    <For each={waiting().filter(props.fits)}>
      {(run) => (
        <a class="button resume" href={withQuery(props.href, { run: run.startedAt })}>
          {labelNaming(props.label, run.name, props.name)}
        </a>
      )}
    </For>
  );
}
