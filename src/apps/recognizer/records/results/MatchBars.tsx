import { createMemo, For, Show, type JSX } from 'solid-js';
import type { SymbolId } from '../../../../art/catalogue.ts';
import { Drawing } from '../../../../art/Drawing.tsx';
import { formatSeconds } from '../../../../i18n/format.ts';
import { itemAt } from '../../../../lib/list.ts';
import type { PicturedTexts } from '../../messages/texts.ts';
import { usualLimit } from '../../rules/stats.ts';
import './MatchBars.css';

interface Props {
  texts: PicturedTexts;
  answers: readonly SymbolId[];
  splits: readonly number[];
  slowest: number;
  /** The same matches, as someone else played them. */
  rival?: readonly number[];
}

const A_ROW = 10;

/** Each match as a bar over its symbol, ten to a row. */
export function MatchBars(props: Props): JSX.Element {
  const top = createMemo(() => {
    const all = [...props.splits, ...(props.rival ?? [])];
    return Math.min(Math.max(...all), usualLimit(all)) || 1;
  });
  const height = (ms: number): JSX.CSSProperties => ({ '--share': Math.min(1, ms / top()) });
  const seconds = (ms: number): string => formatSeconds(props.texts.locale, ms, ms < 9950 ? 1 : 0);

  return (
    <ol class="match-bars on-discs" classList={{ 'one-row': props.splits.length <= A_ROW }}>
      <For each={props.answers}>
        {(id, match) => (
          <li classList={{ slowest: match() === props.slowest }}>
            <Drawing id={id} label={props.texts.names[id]} />
            <span class="bars">
              <i style={height(itemAt(props.splits, match()))} />
              <Show when={props.rival}>
                {(rival) => <i class="rival" style={height(itemAt(rival(), match()))} />}
              </Show>
            </span>
            {seconds(itemAt(props.splits, match()))}
          </li>
        )}
      </For>
    </ol>
  );
}
