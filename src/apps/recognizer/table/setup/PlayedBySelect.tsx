import { For, type JSX } from 'solid-js';
import { fill } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { useMounted } from '#ui/store.ts';
import { LEVELS } from '#recognizer/rules/rivals.ts';
import { rivalName } from '#recognizer/scoreboard/rivals.ts';

interface Props {
  seat: number;
  /** Of each seat in use: the computer's level, or 0 for a person. */
  levels: readonly number[];
  onChoose: (level: number) => void;
}

/** Gives a seat to a person or to the computer, which can take any seat but the last person's. */
export function PlayedBySelect(props: Props): JSX.Element {
  const mounted = useMounted();
  const level = (): number => props.levels[props.seat] ?? 0;
  const hasOtherPerson = (): boolean =>
    props.levels.some((other, seat) => seat !== props.seat && other === 0);
  return (
    <select
      class="field"
      classList={{ set: level() > 0 }}
      aria-label={fill(t.computer.playedBy, { n: props.seat + 1 })}
      disabled={!mounted()}
      onChange={(event) => props.onChoose(event.currentTarget.selectedIndex)}
    >
      <option value="person" selected={level() === 0}>
        {t.computer.person}
      </option>
      <optgroup label={t.computer.title} disabled={!hasOtherPerson()}>
        <For each={LEVELS}>
          {(n) => (
            <option value={n} selected={n === level()}>
              {fill(t.computer.level, { n, name: rivalName(n) })}
            </option>
          )}
        </For>
      </optgroup>
    </select>
  );
}
