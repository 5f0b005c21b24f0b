import { createMemo, For, Show, type JSX } from 'solid-js';
import { formatPercent, plural, unmirrored } from '#i18n/format.ts';
import { numberLocale, t } from '#i18n/texts.ts';
import { mean } from '#lib/list.ts';
import { DistinctName } from '#ui/DistinctName.tsx';
import { Select } from '#ui/Select.tsx';
import '#ui/styles/table.css';
import type { Game } from '#pad/rules/game.ts';
import { kindsOf, type Career } from '#pad/rules/history.ts';
import { kindKey, type Kind } from '#pad/rules/kind.ts';
import { Mascot } from '../Players.tsx';
import { figure, kindLabel } from '../wording.ts';
import './Figures.css';
import { pointsText } from './standing.ts';

const NONE = '–';

export const correctText = ({ correct, guesses }: Career): string =>
  guesses > 0 ? formatPercent(correct / guesses) : NONE;

/** Of their games of one kind. */
export function meanText({ totals }: Career, kind: string): string {
  const scores = totals.get(kind);
  if (!scores) return NONE;
  const shown = Math.round(10 * mean(scores)) / 10;
  const digits = Math.abs(shown).toLocaleString(numberLocale(), { minimumFractionDigits: 1 });
  return shown < 0 ? unmirrored(`−${digits}`) : digits;
}

function bestText({ totals }: Career, kind: string): string {
  const scores = totals.get(kind);
  return scores ? figure(Math.max(...scores)) : NONE;
}

const FIGURES = {
  games: { title: () => t.pad.history.games, text: ({ games }) => String(games) },
  points: { title: () => t.pad.scores.points, text: ({ points }) => pointsText(points) },
  wins: { title: () => t.pad.history.wins, text: ({ wins }) => String(wins) },
  best: { title: () => t.pad.history.best, text: bestText },
  mean: { title: () => t.season.mean, text: meanText },
  correct: { title: () => t.pad.history.correct, text: correctText },
} satisfies Record<string, { title: () => string; text: (career: Career, kind: string) => string }>;

interface Row extends Career {
  /** In a season. */
  place?: number;
  isGuest?: boolean;
}

/** Which kind of game's scores are shown, by its `kindKey`, and the way to choose another. */
export interface ScoresChoice {
  asked: string | undefined;
  choose: (kind: string) => void;
}

export function kindShown(games: readonly Game[], asked?: string): Kind | undefined {
  const kinds = kindsOf(games);
  return kinds.find((kind) => kindKey(kind) === asked) ?? kinds[0];
}

interface Props {
  rows: readonly Row[];
  columns: readonly (keyof typeof FIGURES)[];
  games: readonly Game[];
  scores: ScoresChoice;
}

/** The players' figures. A column of scores is of one kind of game at a time. */
export function Figures(props: Props): JSX.Element {
  const labels = createMemo(
    () => new Map(kindsOf(props.games).map((kind) => [kindKey(kind), kindLabel(kind)])),
  );
  const kind = createMemo(() => {
    const shown = kindShown(props.games, props.scores.asked);
    return shown ? kindKey(shown) : '';
  });
  return (
    <>
      <Show when={labels().size > 1}>
        <div class="pad-scores-of">
          <Select
            label={t.season.scoresOf[props.columns.includes('mean') ? 'mean' : 'best']}
            options={[...labels().keys()]}
            value={kind()}
            nameOf={(key) => labels().get(key) ?? ''}
            onChoose={props.scores.choose}
          />
        </div>
      </Show>
      <div class="table-scroller" role="group" aria-label={t.pad.history.players} tabindex="0">
        <table class="table pad-figures">
          <thead>
            <tr>
              <th scope="col">{t.pad.scores.player}</th>
              <For each={props.columns}>
                {(column) => (
                  <th class="number" scope="col">
                    {FIGURES[column].title()}
                  </th>
                )}
              </For>
            </tr>
          </thead>
          <tbody>
            <For each={props.rows}>
              {(row) => (
                <tr classList={{ first: row.place === 1 }}>
                  <th scope="row">
                    <Who row={row} />
                  </th>
                  <For each={props.columns}>
                    {(column) => (
                      <td class={`number ${column}`} translate="no">
                        {FIGURES[column].text(row, kind())}
                      </td>
                    )}
                  </For>
                </tr>
              )}
            </For>
          </tbody>
        </table>
      </div>
    </>
  );
}

function Who(props: { row: Row }): JSX.Element {
  return (
    <div class="who">
      <Show when={props.row.place}>
        <span class="place">{props.row.place}</span>{' '}
      </Show>
      <Mascot player={props.row.player} />
      <div>
        <DistinctName name={props.row.player.name} />{' '}
        <Show when={props.row.place}>
          <small>
            <Show when={props.row.isGuest}>
              <i>{t.season.guest}</i>{' '}
            </Show>
            <span>{plural(t.season.games, props.row.games)}</span>
          </small>
        </Show>
      </div>
    </div>
  );
}
