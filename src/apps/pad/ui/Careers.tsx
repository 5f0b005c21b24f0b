import { For, type JSX } from 'solid-js';
import { formatPercent } from '../../../i18n/format.ts';
import { Name } from '../../../ui/Name.tsx';
import '../../../ui/styles/table.css';
import type { Sheet } from '../rules/game.ts';
import { careersOf } from '../rules/history.ts';
import './Careers.css';
import { Mascot } from './Mascot.tsx';
import { useTexts } from './texts.ts';
import { figure } from './wording.tsx';

const COLUMNS = ['games', 'wins', 'best', 'correct'] as const;

export function Careers(props: { games: readonly Sheet[] }): JSX.Element {
  const { locale, t } = useTexts();
  return (
    <div class="table-scroller" role="group" aria-label={t.history.players} tabindex="0">
      <table class="table careers">
        <thead>
          <tr>
            <th scope="col">{t.scores.player}</th>
            <For each={COLUMNS}>
              {(column) => (
                <th class="number" scope="col">
                  {t.history[column]}
                </th>
              )}
            </For>
          </tr>
        </thead>
        <tbody>
          <For each={careersOf(props.games)}>
            {({ player, games, wins, best, correct, guesses }) => (
              <tr>
                <th scope="row">
                  <div>
                    <Mascot player={player} />
                    <Name name={player.name} />
                  </div>
                </th>
                <td class="number">{games}</td>
                <td class="number">{wins}</td>
                <td class="number">{figure(best)}</td>
                <td class="number">{guesses ? formatPercent(locale, correct / guesses) : '–'}</td>
              </tr>
            )}
          </For>
        </tbody>
      </table>
    </div>
  );
}
