import { createEffect, For, type JSX } from 'solid-js';
import { t } from '#i18n/texts.ts';
import { Select } from '#ui/Select.tsx';
import { PATTERNS, SCORING_PARTS, type Kind } from '#pad/rules/kind.ts';
import { changeOwn } from '#pad/stores/setup.ts';

/** The pack, the hands and the four numbers of a table's own game. */
export function OwnGame(props: { kind: Kind }): JSX.Element {
  return (
    <div class="pad-own">
      <Amount
        label={t.pad.kinds.pack}
        value={props.kind.pack}
        onType={(pack) => changeOwn({ pack })}
      />
      <Amount
        label={t.pad.kinds.largest}
        value={props.kind.largest}
        blank={t.pad.kinds.noLimit}
        onType={(largest) => changeOwn({ largest })}
      />
      <Select
        label={t.pad.kinds.hands}
        options={PATTERNS}
        value={props.kind.hands}
        nameOf={(hands) => t.pad.kinds.patterns[hands]}
        onChoose={(hands) => changeOwn({ hands })}
      />
      <For each={SCORING_PARTS}>
        {(part) => (
          <Amount
            label={t.pad.kinds.scoring[part]}
            value={props.kind.scoring[part]}
            onType={(points) => changeOwn({ scoring: { ...props.kind.scoring, [part]: points } })}
          />
        )}
      </For>
    </div>
  );
}

interface AmountProps {
  label: string;
  value: number;
  /** What an empty field means, where that is not simply 0. */
  blank?: string;
  onType: (value: number) => void;
}

const amountIn = (field: HTMLInputElement): number => field.valueAsNumber || 0;

/** It names no `inputmode`, because a phone's keypad of digits has no minus. */
function Amount(props: AmountProps): JSX.Element {
  // What is being typed, such as a lone minus, stays as long as it reads as the value.
  const follow = (field: HTMLInputElement): void =>
    createEffect(() => {
      const isDue = field !== document.activeElement || amountIn(field) !== props.value;
      const text = props.blank && props.value === 0 ? '' : String(props.value);
      if (isDue) field.value = text;
    });
  return (
    <label class="select">
      <span>{props.label}</span>
      <input
        ref={follow}
        class="field"
        type="number"
        autocomplete="off"
        placeholder={props.blank ?? '0'}
        onInput={(event) => props.onType(amountIn(event.currentTarget))}
      />
    </label>
  );
}
