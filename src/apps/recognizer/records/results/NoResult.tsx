import { Show, type JSX } from 'solid-js';
import { useMounted } from '../../../../ui/store.ts';
import '../big-time.css';
import { PlayLink } from '../PlayLink.tsx';
import { Onward } from './Onward.tsx';
import type { ReportProps } from './Report.tsx';

/** The page as prerendered, which says that there is no result once it is sure of that. */
export function NoResult(props: ReportProps): JSX.Element {
  const mounted = useMounted();
  return (
    <>
      <h1 class="title">{props.t.title}</h1>
      <div class="columns narrow">
        <div class="stack">
          <div class="panel centred">
            <p class="big-time" aria-hidden="true">
              –:––
            </p>
            <Show when={mounted()}>
              <p>{props.t.none}</p>
              <PlayLink texts={props.texts} />
            </Show>
          </div>
          <Show when={mounted()}>
            <Onward texts={props.texts} t={props.t} />
          </Show>
        </div>
      </div>
    </>
  );
}
