import { For, Index, type JSX } from 'solid-js';
import { itemAt } from '../../../lib/list.ts';
import { Switch } from '../../../ui/Switch.tsx';
import { HOUSE_RULES, roundsFor, type HouseRules } from '../rules/round.ts';
import { rolesOf, type Setup } from '../rules/setup.ts';
import { changeSetup } from '../stores/setup.ts';
import { Seat } from './Seat.tsx';
import './Summary.css';
import { useTexts } from './texts.ts';

/** Step 3: the table as it will play. */
export function Summary(props: { setup: Setup }): JSX.Element {
  const { t } = useTexts();
  return (
    <>
      <p class="facts">
        <span>
          <b>{props.setup.players.length}</b> {t.setup.players}
        </span>{' '}
        <span>
          <b>{roundsFor(props.setup.players.length)}</b> {t.setup.rounds}
        </span>
      </p>
      <ol class="seats">
        <Index each={props.setup.players}>
          {(player, seat) => (
            <li data-player={player().name}>
              <Seat player={player()}>{t.roles[itemAt(rolesOf(props.setup.seed), seat)]}</Seat>
            </li>
          )}
        </Index>
      </ol>
    </>
  );
}

export function RuleSwitches(props: { rules: HouseRules }): JSX.Element {
  const { t } = useTexts();
  return (
    <section class="panel house-rules">
      <h2>{t.rules.title}</h2>
      <For each={HOUSE_RULES}>
        {(rule) => (
          <Switch
            label={t.rules[rule].label}
            hint={t.rules[rule].hint}
            on={props.rules[rule]}
            onSwitch={(on) => changeSetup(({ rules }) => ({ rules: { ...rules, [rule]: on } }))}
          />
        )}
      </For>
    </section>
  );
}
