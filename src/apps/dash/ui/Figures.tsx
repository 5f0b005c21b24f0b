import { Index, type JSX } from 'solid-js';
import { useTexts } from './texts.ts';
import './Figures.css';

/** Only the figures beside the board have a `stat`, their public name in `data-stat`. */
export type Figure = [label: string, value: number | string, stat?: string];

/** Numbers side by side, each over its name. */
export function Figures(props: { of: Figure[] }): JSX.Element {
  const { locale } = useTexts();
  return (
    <dl class="figures">
      <Index each={props.of}>
        {(figure) => (
          <div>
            <dt>{figure()[0]}</dt>
            <dd data-stat={figure()[2]} data-value={figure()[1]} translate="no">
              {figure()[1].toLocaleString(locale)}
            </dd>
          </div>
        )}
      </Index>
    </dl>
  );
}
