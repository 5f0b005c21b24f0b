import { For, Show, type JSX } from 'solid-js';
import { formatDate, formatTime } from '#i18n/format.ts';
import { href } from '#i18n/links.ts';
import { t } from '#i18n/texts.ts';
import { range } from '#lib/list.ts';
import '#ui/styles/table.css';
import { PLACES } from '#recognizer/rules/ranking.ts';
import { identify, type Result } from '#recognizer/rules/result.ts';
import { PlayerName } from '#recognizer/player/PlayerName.tsx';

interface Props {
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
              <span class="visually-hidden">{t.rankings.place}</span>
            </th>
            <th scope="col">{t.rankings.name}</th>
            <th scope="col" class="number">
              {t.rankings.time}
            </th>
            <th scope="col" class="number">
              {t.rankings.wrong}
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
                        <PlayerName name={result.name} />
                        <small class="muted">
                          {result.startedAt ? formatDate(result.startedAt) : '–'}
                        </small>
                      </td>
                      <td class="number">
                        <a href={href('results/', { id: identify(result) })}>
                          {formatTime(result.elapsedMs)}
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
      <td class="muted number">
        <span class="unmirrored">–:––</span>
      </td>
      <td class="muted number">–</td>
    </>
  );
}
