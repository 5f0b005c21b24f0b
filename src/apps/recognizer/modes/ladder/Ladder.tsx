import { For, onMount, Show, type JSX } from 'solid-js';
import { fill } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { Drawing } from '#art/Drawing.tsx';
import { Icon } from '#ui/Icon.tsx';
import { colourOf, Mascot } from '#ui/Mascot.tsx';
import { levelAfter, LEVELS, TOP_LEVEL } from '#recognizer/rules/rivals.ts';
import './Ladder.css';
import { CLIMBER_LOOK, rivalOn } from './players.ts';

/** A rival's mascot, ticked once they are behind the player. */
export function RivalBadge(props: { level: number; beaten: number }): JSX.Element {
  return (
    <span class="ladder-badge">
      <Mascot look={rivalOn(props.level).look} />
      <Show when={props.level <= props.beaten}>
        <Icon name="check" />
      </Show>
    </span>
  );
}

interface Props {
  beaten: number;
  chosen: number;
  onChoose: (level: number) => void;
}

/** A rival on each rung, any of whom can be chosen, and the player as high as they have come. */
export function Ladder(props: Props): JSX.Element {
  function label(level: number): string {
    const words = level <= props.beaten ? t.ladder.beaten : t.computer.level;
    return fill(words, { n: level, name: rivalOn(level).name });
  }

  return (
    <fieldset class="ladder-rungs">
      <legend class="visually-hidden">{t.ladder.choose}</legend>
      <For each={LEVELS.toReversed()}>
        {(level) => (
          <label class={colourOf(rivalOn(level).look)}>
            <input
              ref={(input) =>
                onMount(() => input.checked && 'touched' in input.dataset && props.onChoose(level))
              }
              type="radio"
              name="rival"
              value={level}
              autocomplete="off"
              aria-label={label(level)}
              checked={level === props.chosen}
              onChange={() => props.onChoose(level)}
            />
            <span class="ladder-climber" aria-hidden="true">
              <Show
                when={level === levelAfter(props.beaten)}
                fallback={
                  <Show when={level === TOP_LEVEL} fallback={<b>{level}</b>}>
                    <Drawing id="crown" />
                  </Show>
                }
              >
                <Mascot look={CLIMBER_LOOK} crowned={props.beaten === TOP_LEVEL} />
              </Show>
            </span>
            <RivalBadge level={level} beaten={props.beaten} />
          </label>
        )}
      </For>
    </fieldset>
  );
}
