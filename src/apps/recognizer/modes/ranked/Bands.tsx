import { For, type JSX } from 'solid-js';
import { Drawing } from '../../../../art/Drawing.tsx';
import { fill } from '../../../../i18n/text.ts';
import type { Texts } from '../../messages/texts.ts';
import { inSeconds } from '../../messages/wording.ts';
import { BANDS, type Band } from '../../rules/stats.ts';
import './Bands.css';
import type { RankedMessages } from './messages/index.ts';

interface Props {
  texts: Texts;
  t: RankedMessages['result']['bands'];
  band: Band;
}

/** Where a first result stands, for a player who has nothing yet to compare it with. */
export function Bands(props: Props): JSX.Element {
  const range = ({ underMs }: Band): string =>
    underMs === Infinity
      ? props.t.slower
      : fill(props.t.under, { time: inSeconds(props.texts, underMs, underMs % 1000 ? 1 : 0) });
  return (
    <ol class="bands on-discs" aria-label={props.t.label}>
      <For each={BANDS}>
        {(band) => (
          <li aria-current={band === props.band || undefined}>
            <Drawing id={band.id} />
            <b>{props.t.names[band.id]}</b> {range(band)}
          </li>
        )}
      </For>
    </ol>
  );
}
