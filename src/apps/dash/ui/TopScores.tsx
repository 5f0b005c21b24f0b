import { createMemo, For, Show, type JSX } from 'solid-js';
import { range } from '../../../lib/list.ts';
import { useSaved } from '../../../ui/store.ts';
import type { Mode } from '../rules/ladder.ts';
import { INITIALS_LENGTH, PLACES, topScores } from '../rules/records.ts';
import { scores } from '../stores/records.ts';
import { CardBack } from './Card.tsx';
import { useTexts } from './texts.ts';
import './Records.css';

/** A mode's ten best games. `current` is the place to point out. */
export function TopScores(props: { mode: Mode; current?: number }): JSX.Element {
  const { locale, t } = useTexts();
  const board = useSaved(scores);
  const top = createMemo(() => topScores(board().rows, props.mode));
  return (
    <div class="records top-scores" role="region" aria-label={t.records.scores} tabindex="0">
      <table>
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">{t.records.place}</span>
            </th>
            <th scope="col">{t.records.name}</th>
            <th scope="col">{t.figures.round}</th>
            <th scope="col">{t.figures.score}</th>
            <th scope="col">{t.figures.clicks}</th>
          </tr>
        </thead>
        <tbody translate="no">
          <For each={range(PLACES)}>
            {(index) => (
              <tr
                classList={{ free: !top()[index] }}
                aria-current={props.current === index + 1 || undefined}
              >
                <th scope="row">
                  <span class="place">{index + 1}</span>
                </th>
                <td class="signature">{top()[index]?.initials.padEnd(INITIALS_LENGTH, '–')}</td>
                <td>{top()[index]?.round}</td>
                <td class="strong">{top()[index]?.score.toLocaleString(locale)}</td>
                <td>{top()[index]?.clicks.toLocaleString(locale)}</td>
              </tr>
            )}
          </For>
        </tbody>
      </table>
      <Show when={top().length === 0}>
        <p class="vacant">
          <CardBack />
          {t.records.empty}
        </p>
      </Show>
    </div>
  );
}
