import type { JSX } from 'solid-js';
import { useTexts } from './texts.ts';
import './Figure.css';

interface Props {
  label: string;
  value: number | string;
  /** Its public name in `data-stat`. Only the figures beside the board have one. */
  stat?: string;
}

/** A number under its name, for a `<dl class="figures">`. */
export function Figure(props: Props): JSX.Element {
  const { locale } = useTexts();
  return (
    <div>
      <dt>{props.label}</dt>
      <dd data-stat={props.stat} data-value={props.stat && props.value} translate="no">
        {props.value.toLocaleString(locale)}
      </dd>
    </div>
  );
}
