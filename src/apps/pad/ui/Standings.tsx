import { Index, Show, type JSX } from 'solid-js';
import { fill } from '../../../i18n/text.ts';
import type { Sheet } from '../rules/game.ts';
import { ranking } from '../rules/standings.ts';
import { Seat } from './Seat.tsx';
import './Standings.css';
import { useTexts } from './texts.ts';
import { figure } from './wording.tsx';

/** The players, best first. Medals come only at the end. */
export function Standings(props: { sheet: Sheet; final?: boolean }): JSX.Element {
  const { t } = useTexts();
  return (
    <ol class="seats standings">
      <Index each={ranking(props.sheet)}>
        {(standing) => (
          <li
            classList={{ winner: props.final && standing().place === 1 }}
            data-player={props.final ? standing().player.name : undefined}
            data-total={props.final ? standing().total : undefined}
            data-place={props.final ? standing().place : undefined}
          >
            <b class="place" data-medal={props.final ? standing().medal : undefined}>
              <span aria-hidden="true">{standing().place}</span>
              <span class="visually-hidden">
                {fill(t.final.place, { n: standing().place })}
                <Show when={props.final && standing().medal}>
                  {(medal) => <>, {t.final.medals[medal()]}</>}
                </Show>
              </span>
            </b>
            <Seat player={standing().player}>
              <Show when={standing().guesses}>
                {(of) => <>{fill(t.final.correct, { n: standing().correct, of: of() })}</>}
              </Show>
            </Seat>
            <b class="figure">{figure(standing().total)}</b>
          </li>
        )}
      </Index>
    </ol>
  );
}
