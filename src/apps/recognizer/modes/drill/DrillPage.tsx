import { createMemo, onMount, Show, type JSX } from 'solid-js';
import { href } from '../../../../i18n/links.ts';
import { tidyName } from '../../../../lib/name.ts';
import { useQuery } from '../../../../ui/address.ts';
import { Notice } from '../../../../ui/Notice.tsx';
import { useStore } from '../../../../ui/store.ts';
import type { PicturedTexts } from '../../messages/texts.ts';
import { resultIn } from '../../rules/decode.ts';
import { targetsIn } from '../../rules/drill.ts';
import { EndingNotice } from '../../run/EndingNotice.tsx';
import type { RunMessages } from '../../run/messages/index.ts';
import { session } from '../../run/page-session.ts';
import { DrillResults } from './DrillResults.tsx';
import type { DrillMessages } from './messages/index.ts';
import { playDrill } from './store.ts';

interface Props {
  texts: PicturedTexts;
  t: DrillMessages;
  endings: RunMessages['endings'];
}

/** Starts the drill that the address asks for, or shows how the one that it carries went. */
export function DrillPage(props: Props): JSX.Element {
  const query = useQuery();
  const ending = useStore(session.$ending, undefined);
  const targets = createMemo(() => targetsIn(query()?.get('of') ?? ''));
  const result = createMemo(() => resultIn(query() ?? new URLSearchParams()));
  const hasNoTargets = (): boolean => !!query() && targets().length === 0;

  onMount(() => {
    if (hasNoTargets() || result()) return;
    const name = tidyName(query()?.get('name') ?? '');
    void playDrill(session, props.texts.locale, { name, targets: targets() });
  });

  return (
    <>
      <Show when={!hasNoTargets() && result()}>
        {(run) => <DrillResults texts={props.texts} t={props.t} targets={targets()} run={run()} />}
      </Show>
      <Show when={hasNoTargets() || ending()}>
        <div class="panel narrow">
          <Show when={hasNoTargets()} fallback={<EndingNotice t={props.endings} />}>
            <Notice>{props.t.nothing}</Notice>
          </Show>
          <a class="button primary" href={href(props.texts.locale, 'stats/')}>
            {props.t.stats}
          </a>
        </div>
      </Show>
    </>
  );
}
