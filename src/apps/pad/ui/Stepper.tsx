import type { JSX } from 'solid-js';
import { fill } from '../../../i18n/text.ts';
import { Icon } from '../../../ui/Icon.tsx';
import './Stepper.css';

interface Props {
  name: string;
  labels: { down: string; value: string; up: string };
  /** Absent while the player has not had their turn. */
  value?: number;
  most: number;
  locked?: boolean;
  forbidden?: boolean;
  onStep: (by: number) => void;
}

export function Stepper(props: Props): JSX.Element {
  // At its limit a button is only marked as disabled, so that it keeps the keyboard's focus.
  const button = (step: 'down' | 'up'): JSX.Element => (
    <button
      class="button square"
      type="button"
      data-step={step}
      aria-label={fill(props.labels[step], { name: props.name })}
      aria-disabled={props.value === (step === 'up' ? props.most : 0)}
      disabled={props.locked}
      onClick={() => props.onStep(step === 'up' ? 1 : -1)}
    >
      <Icon name={step === 'up' ? 'plus' : 'minus'} />
    </button>
  );
  return (
    <div class="stepper">
      {button('down')}
      <output
        class="figure"
        classList={{ forbidden: props.forbidden }}
        aria-label={fill(props.labels.value, { name: props.name })}
      >
        {props.value ?? '–'}
      </output>
      {button('up')}
    </div>
  );
}
