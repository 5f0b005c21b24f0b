import { For, Show, type JSX } from 'solid-js';
import { formatDate } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { itemAt } from '#lib/list.ts';
import { Changing } from '#ui/Changing.tsx';
import { DistinctName } from '#ui/DistinctName.tsx';
import { awaitsChoice } from '#pad/rules/copies.ts';
import { isOver, type Game } from '#pad/rules/game.ts';
import { kindOf } from '#pad/rules/kind.ts';
import { ranking, winnersOf } from '#pad/rules/standings.ts';
import { Mascot, Winners } from '../Players.tsx';
import { Tag } from '../Tag.tsx';
import { figure, kindLabel, lengthOf } from '../wording.ts';
import './GameSummary.css';

/** A game in a list: who won, everyone's total, and when. It goes inside the game's `Roster`. */
export function GameSummary(props: { game: Game }): JSX.Element {
  const facts = (): string[] => [
    formatDate(props.game.startedAt),
    kindLabel(kindOf(props.game)),
    lengthOf(props.game),
  ];
  return (
    <>
      <Mascot player={itemAt(winnersOf(props.game), 0)} />
      <span class="pad-game-summary">
        <Show when={isOver(props.game)} fallback={<b>{t.pad.history.unfinished}</b>}>
          <Winners sheet={props.game} />
        </Show>{' '}
        <Show when={awaitsChoice(props.game)}>
          <Tag text={t.pad.copies.title} />{' '}
        </Show>
        <span class="players" translate="no">
          <For each={ranking(props.game)}>
            {({ player, total }) => (
              <span>
                <DistinctName name={player.name} /> <b>{figure(total)}</b>{' '}
              </span>
            )}
          </For>
        </span>
        <small class="muted">
          <Changing text={facts().join(' · ')} />
        </small>
      </span>
    </>
  );
}
