import { For, type JSX } from 'solid-js';
import { formatTime } from '../../../../i18n/format.ts';
import { itemAt, mean, sum } from '../../../../lib/list.ts';
import '../../../../ui/styles/table.css';
import type { ChallengeMessages } from './messages/index.ts';
import type { Texts } from '../../messages/texts.ts';
import type { Entry } from '../../rules/league.ts';
import { PlayerName } from '../../player/PlayerName.tsx';
import { inSeconds } from '../../messages/wording.ts';
import './SideBySide.css';

interface Props {
  texts: Texts;
  t: ChallengeMessages;
  mine: Entry;
  rival: Entry;
}

const ROWS = ['time', 'average', 'fastest', 'wrong', 'quicker'] as const;

function figuresOf(
  texts: Texts,
  { splits, wrongPicks }: Entry,
  other: Entry,
): Record<(typeof ROWS)[number], string | number> {
  return {
    time: formatTime(texts.locale, sum(splits)),
    average: inSeconds(texts, mean(splits)),
    fastest: inSeconds(texts, Math.min(...splits)),
    wrong: wrongPicks ?? '–',
    quicker: splits.filter((ms, match) => ms < itemAt(other.splits, match)).length,
  };
}

export function SideBySide(props: Props): JSX.Element {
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
            <PlayerName name={props.rival.name} words={props.texts.words} />
          </th>
        </tr>
      </thead>
      <tbody>
        <For each={ROWS}>
          {(row) => (
            <tr>
              <th scope="row">{props.t[row]}</th>
              <td class="number" translate="no">
                {figuresOf(props.texts, props.mine, props.rival)[row]}
              </td>
              <td class="number" translate="no">
                {figuresOf(props.texts, props.rival, props.mine)[row]}
              </td>
            </tr>
          )}
        </For>
      </tbody>
    </table>
  );
}
