import { For, Index, type JSX } from 'solid-js';
import { phrase, pluralForm, type Plural } from '../../../../i18n/text.ts';
import { itemAt } from '../../../../lib/list.ts';
import { Changing } from '../../../../ui/Changing.tsx';
import { rolesOf } from '../../rules/setup.ts';
import { roundCount, type Start } from '../../rules/table.ts';
import { Seat } from '../Seat.tsx';
import { useTexts } from '../texts.ts';
import './Summary.css';

/** Step 3: the table as it will play. `seed` decides the roles. */
export function Summary(props: { start: Start; seed: number }): JSX.Element {
  const { locale, t } = useTexts();
  const facts = (): [Plural, number][] => [
    [t.setup.playerCount, props.start.players.length],
    [t.setup.roundCount, roundCount(props.start)],
  ];
  return (
    <>
      <p class="pad-facts">
        <For each={facts()}>
          {([message, n]) => (
            <span>{phrase<JSX.Element>(pluralForm(locale, message, n), { n: <b>{n}</b> })} </span>
          )}
        </For>
      </p>
      <ol class="pad-seats">
        <Index each={props.start.players}>
          {(player, seat) => (
            <li data-player={player().name}>
              <Seat player={player()}>
                <Changing text={t.roles[itemAt(rolesOf(props.seed), seat)]} />
              </Seat>
            </li>
          )}
        </Index>
      </ol>
    </>
  );
}
