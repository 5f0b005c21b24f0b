import { For, type JSX } from 'solid-js';
import { formatTime } from '../../../../i18n/format.ts';
import { itemAt, mean, sum } from '../../../../lib/list.ts';
import '../../../../ui/styles/table.css';
import type { Messages } from '../../messages/index.ts';
import type { Speech } from '../../messages/speech.ts';
import type { Recording } from '../../rules/result.ts';
import { PlayerName } from '../PlayerName.tsx';
import { inSeconds } from '../wording.ts';
import './SideBySide.css';

interface Props {
  speech: Speech;
  t: Messages['challenge'];
  mine: Recording;
  rival: Recording;
}

type Row = [label: string, figure: (own: number[], other: number[]) => string | number];

export function SideBySide(props: Props): JSX.Element {
  const rows = (): Row[] => [
    [props.t.time, (own) => formatTime(props.speech.locale, sum(own))],
    [props.t.average, (own) => inSeconds(props.speech, mean(own))],
    [props.t.fastest, (own) => inSeconds(props.speech, Math.min(...own))],
    [props.t.quicker, (own, other) => own.filter((ms, match) => ms < itemAt(other, match)).length],
  ];
  return (
    <table class="table side-by-side">
      <thead>
        <tr>
          <td />
          <th scope="col" class="number">
            <i class="swatch" /> {props.t.you}
          </th>
          <th scope="col" class="number">
            <i class="swatch rival" />{' '}
            <PlayerName name={props.rival.name} words={props.speech.words} />
          </th>
        </tr>
      </thead>
      <tbody>
        <For each={rows()}>
          {([label, figure]) => (
            <tr>
              <th scope="row">{label}</th>
              <td class="number">{figure(props.mine.splits, props.rival.splits)}</td>
              <td class="number">{figure(props.rival.splits, props.mine.splits)}</td>
            </tr>
          )}
        </For>
      </tbody>
    </table>
  );
}
