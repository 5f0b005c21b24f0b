import { Index, Show, type JSX } from 'solid-js';
import { fill } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { Changing } from '#ui/Changing.tsx';
import type { Game } from '../rules/game.ts';
import { ranking, type Standing } from '../rules/standings.ts';
import type { Sheet } from '../rules/table.ts';
import { Seat } from './Players.tsx';
import './Standings.css';
import { Tag } from './Tag.tsx';
import { figure } from './wording.ts';

/** The players, best first. Medals come only at the end. */
export function Standings(props: { sheet: Sheet | Game; final?: boolean }): JSX.Element {
  return (
    <ol class="pad-seats pad-standings">
      <Index each={ranking(props.sheet)}>
        {(standing) => <Row {...standing()} final={props.final} />}
      </Index>
    </ol>
  );
}

function Row(props: Standing & { final?: boolean }): JSX.Element {
  const medal = (): Standing['medal'] => (props.final ? props.medal : undefined);
  function rank(): string {
    const [place, metal] = [fill(t.pad.final.place, { n: props.place }), medal()];
    return metal ? place + t.common.comma + t.pad.final.medals[metal] : place;
  }
  return (
    <li
      classList={{ winner: props.final && props.place === 1 }}
      data-player={props.final ? props.player.name : undefined}
      data-total={props.final ? props.total : undefined}
      data-place={props.final ? props.place : undefined}
    >
      <b class="place" data-medal={medal()}>
        <span aria-hidden="true" translate="no">
          {medal() ? '' : props.place}
        </span>
        <span class="visually-hidden">
          <Changing text={rank()} />
        </span>
      </b>
      <Seat player={props.player}>
        <Show when={props.hasLeft}>
          <Tag text={t.pad.scores.left} />{' '}
        </Show>
        <Show when={props.guesses > 0}>
          <span class="correct">
            <Changing text={fill(t.pad.final.correct, { n: props.correct, of: props.guesses })} />
          </span>
        </Show>
      </Seat>
      <b class="figure" translate="no">
        {figure(props.total)}
      </b>
    </li>
  );
}
