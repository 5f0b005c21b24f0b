import { createMemo, onMount, Show, type JSX } from 'solid-js';
import { href } from '#i18n/links.ts';
import { t } from '#i18n/texts.ts';
import { tidyName } from '#lib/name.ts';
import { useQuery, useStore } from '#ui/store.ts';
import { Notice } from '#ui/Notice.tsx';
import { resultIn } from '#recognizer/rules/code-reader.ts';
import { targetsIn } from '#recognizer/rules/drill.ts';
import { EndingNotice } from '#recognizer/run/EndingNotice.tsx';
import { session } from '#recognizer/run/session.ts';
import { DrillResults } from './DrillResults.tsx';
import { playDrill } from './store.ts';

/** Starts the drill that the address asks for, or shows how the one that it carries went. */
export function DrillPage(): JSX.Element {
  const query = useQuery();
  const ending = useStore(session.$ending, undefined);
  const targets = createMemo(() => targetsIn(query()?.get('of') ?? ''));
  const result = createMemo(() => resultIn(query() ?? new URLSearchParams()));
  const hasNoTargets = (): boolean => !!query() && targets().length === 0;

  onMount(() => {
    if (hasNoTargets() || result()) return;
    const name = tidyName(query()?.get('name') ?? '');
    void playDrill(session, { name, targets: targets() });
  });

  return (
    <>
      <Show when={!hasNoTargets() && result()}>
        {(run) => <DrillResults targets={targets()} run={run()} />}
      </Show>
      <Show when={hasNoTargets() || ending()}>
        <div class="panel narrow">
          <Show when={hasNoTargets()} fallback={<EndingNotice />}>
            <Notice>{t.drill.nothing}</Notice>
          </Show>
          <a class="button primary" href={href('stats/')}>
            {t.drill.stats}
          </a>
        </div>
      </Show>
    </>
  );
}
