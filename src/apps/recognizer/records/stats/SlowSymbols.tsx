import { createMemo, Show, type JSX } from 'solid-js';
import { href } from '../../../../i18n/links.ts';
import { fill } from '../../../../i18n/text.ts';
import type { PicturedTexts } from '../../messages/texts.ts';
import { inSeconds } from '../../messages/wording.ts';
import { drillCode, MOST_DRILLED } from '../../rules/drill.ts';
import type { Result } from '../../rules/result.ts';
import { LEAST_MEETINGS, slowestSymbols, SYMBOL_RUNS } from '../../rules/stats.ts';
import type { RecordsMessages } from '../messages/index.ts';
import { SymbolTable, type SymbolRow } from '../SymbolTable.tsx';

interface Props {
  texts: PicturedTexts;
  t: RecordsMessages['stats'];
  name: string;
  runs: readonly Result[];
}

/** The symbols found slowest, and the way to practise them. */
export function SlowSymbols(props: Props): JSX.Element {
  const slowest = createMemo(() => slowestSymbols(props.runs, MOST_DRILLED));
  const rows = (): SymbolRow[] =>
    slowest().map(({ id, medianMs, found }) => ({
      id,
      ms: medianMs,
      cells: [inSeconds(props.texts, medianMs, 1), `${found}×`],
    }));
  const limits = { runs: SYMBOL_RUNS, times: LEAST_MEETINGS };

  return (
    <section class="panel slow-symbols">
      <h2>{props.t.slowest}</h2>
      <Show when={slowest().length > 0} fallback={<p>{fill(props.t.tooFew, limits)}</p>}>
        <SymbolTable
          names={props.texts.names}
          headings={[props.t.symbol, props.t.median, props.t.found]}
          rows={rows()}
        />
        <a
          class="button primary"
          href={href(props.texts.locale, 'drill/', { of: drillCode(slowest()), name: props.name })}
        >
          {props.t.drill}
        </a>
        <p class="muted">{fill(props.t.recent, limits)}</p>
      </Show>
    </section>
  );
}
