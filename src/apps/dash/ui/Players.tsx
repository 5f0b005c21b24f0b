import { Index, type JSX } from 'solid-js';
import { fill, plural } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { itemAt } from '#lib/list.ts';
import { tidyName } from '#lib/name.ts';
import { Mascot } from '#ui/Mascot.tsx';
import { Select } from '#ui/Select.tsx';
import { isPlainEnter } from '#platform/input/keys.ts';
import { lookAt, PAIR_COUNTS, PLAYER_COUNTS, type Turns } from '../rules/turns.ts';
import { choose, rename } from '../stores/choices.ts';
import './Players.css';

/** Enter goes on to the next name, and from the last to the start button. */
function moveOn(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
  if (!isPlainEnter(event)) return;
  event.preventDefault();
  const stops = [
    ...(event.currentTarget.form?.querySelectorAll<HTMLElement>('.field, .primary') ?? []),
  ];
  stops[stops.indexOf(event.currentTarget) + 1]?.focus();
}

/** The set-up of Take turns. `mostPairs` is what the deck allows. */
export function Players(props: { turns: Turns; mostPairs: number }): JSX.Element {
  return (
    <div class="dash-players">
      <Select
        label={t.dash.turns.players}
        options={PLAYER_COUNTS}
        hideLabel
        nameOf={(count) => plural(t.dash.turns.playerCount, count)}
        value={itemAt(PLAYER_COUNTS, props.turns.names.length - 1)}
        onChoose={(playerCount) => choose({ playerCount })}
      />
      <Select
        label={t.dash.records.pairs}
        options={PAIR_COUNTS.filter((pairs) => pairs <= props.mostPairs)}
        hideLabel
        nameOf={(pairs) => plural(t.dash.pairs, pairs)}
        value={props.turns.pairs}
        onChoose={(pairs) => choose({ pairs })}
      />
      <Index each={props.turns.names}>
        {(name, seat) => (
          <label class="dash-player">
            <Mascot look={lookAt(seat)} />
            <input
              ref={(input) => (input.value = name())}
              class="field"
              type="text"
              autocomplete="off"
              spellcheck={false}
              aria-label={fill(t.dash.turns.player, { n: seat + 1 })}
              placeholder={fill(t.dash.turns.player, { n: seat + 1 })}
              onInput={(event) => rename(seat, tidyName(event.currentTarget.value))}
              onChange={(event) => (event.currentTarget.value = name())}
              onKeyDown={moveOn}
            />
          </label>
        )}
      </Index>
    </div>
  );
}
