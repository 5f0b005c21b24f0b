import { Show, type JSX } from 'solid-js';
import { $copyState } from '../platform/offline/copy.ts';
import { $installWay, install } from '../platform/offline/install.ts';
import { Changing } from '../ui/Changing.tsx';
import { useStore } from '../ui/store.ts';
import type { SettingsMessages } from './messages/index.ts';

export function Install(props: { t: SettingsMessages['install'] }): JSX.Element {
  const way = useStore($installWay, 'menu');
  const copy = useStore($copyState, 'checking');
  return (
    <section class="panel">
      <h2>{props.t.title}</h2>
      <p aria-live="polite" data-offline={copy()}>
        <strong>
          <Changing text={props.t.copy[copy()]} />
        </strong>
      </p>
      <p>{props.t.offline}</p>
      <Show when={way() !== 'installed'} fallback={<p class="muted">{props.t.installed}</p>}>
        <p class="muted">{props.t.how}</p>
      </Show>
      <Show when={way() === 'button'}>
        <button class="button primary" type="button" onClick={install}>
          {props.t.install}
        </button>
      </Show>
    </section>
  );
}
