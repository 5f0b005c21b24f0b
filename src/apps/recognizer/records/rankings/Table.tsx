import { For, Show, type JSX } from 'solid-js';
import { formatDate, formatTime } from '../../../../i18n/format.ts';
import { href } from '../../../../i18n/links.ts';
import { range } from '../../../../lib/list.ts';
import '../../../../ui/styles/table.css';
import type { RecordsMessages } from '../messages/index.ts';
import type { Texts } from '../../messages/texts.ts';
import { PLACES } from '../../rules/ranking.ts';
import { identify, type Result } from '../../rules/result.ts';
import { PlayerName } from '../../player/PlayerName.tsx';

interface Props {
  texts: Texts;
  t: RecordsMessages['rankings'];
  caption: string;
  ten: readonly Result[];
}

export function Table(props: Props): JSX.Element {
  return (
    <div class="table-scroller" tabindex="0" role="region" aria-label={props.caption}>
      <table class="table top-ten">
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">{props.t.place}</span>
            </th>
            <th scope="col">{props.t.name}</th>
            <th scope="col" class="number">
              {props.t.time}
            </th>
            <th scope="col" class="number">
              {props.t.wrong}
            </th>
          </tr>
        </thead>
        <tbody>
          <For each={range(PLACES)}>
            {(index) => (
              <tr data-elapsed-ms={props.ten[index]?.elapsedMs}>
                <th scope="row">
                  <span>{index + 1}</span>
                </th>
                <Show when={props.ten[index]} keyed fallback={<Vacancy />}>
                  {(result) => (
                    <>
                      <td>
                        <PlayerName name={result.name} words={props.texts.words} />
                        <small class="muted">
                          {result.startedAt
                            ? formatDate(props.texts.locale, result.startedAt)
                            : '–'}
                        </small>
                      </td>
                      <td class="number">
                        <a href={href(props.texts.locale, 'results/', { id: identify(result) })}>
                          {formatTime(props.texts.locale, result.elapsedMs)}
                        </a>
                      </td>
                      <td class="number">{result.wrongPicks ?? '–'}</td>
                    </>
                  )}
                </Show>
              </tr>
            )}
          </For>
        </tbody>
      </table>
    </div>
  );
}

function Vacancy(): JSX.Element {
  return (
    <>
      <td class="muted">–</td>
      <td class="muted number">–:––</td>
      <td class="muted number">–</td>
    </>
  );
}
