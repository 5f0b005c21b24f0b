import { Index, type JSX } from 'solid-js';
import { numberLocale } from '#i18n/texts.ts';
import './Figures.css';

/** `stat` becomes `data-stat`. Only the figures beside the board have one. */
export type Readout = [label: string, value: number | string, stat?: string];

/** Numbers side by side, each over its name. */
export function Readouts(props: { of: Readout[] }): JSX.Element {
  return (
    <dl class="readouts">
      <Index each={props.of}>
        {(readout) => (
          <div>
            <dt>{readout()[0]}</dt>
            <dd data-stat={readout()[2]} data-value={readout()[1]} translate="no">
              {readout()[1].toLocaleString(numberLocale())}
            </dd>
          </div>
        )}
      </Index>
    </dl>
  );
}

/** A window's figures, set off in a box. */
export function Tally(props: { of: Readout[]; children?: JSX.Element }): JSX.Element {
  return (
    <div class="tally">
      <Readouts of={props.of} />
      {props.children}
    </div>
  );
}

export function Sticker(props: { children: JSX.Element }): JSX.Element {
  return <p class="sticker">{props.children}</p>;
}

/** A gain, such as `+10`, that rises from what earned it, and fades. */
export function Points(props: { gain: string }): JSX.Element {
  return <span class="points" aria-hidden="true" data-points={props.gain} />;
}
