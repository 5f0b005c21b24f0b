import { createMemo, For, type JSX } from 'solid-js';
import { t } from '#i18n/texts.ts';
import { itemAt } from '#lib/list.ts';
import { Banner, bannerText, Celebration } from '#ui/Celebration.tsx';
import { DistinctName } from '#ui/DistinctName.tsx';
import { colourOf, Mascot } from '#ui/Mascot.tsx';
import { scoresIn, type TableGame } from '#recognizer/rules/table-game.ts';
import { NotSaved } from '#recognizer/table/NotSaved.tsx';
import { playersIn } from '#recognizer/table/players.ts';
import { partyStore } from '../store.ts';

/** The winning team and every team's points, to be read from the back of a room. */
export function TeamsEnding(props: { game: TableGame; onTakeBack: () => void }): JSX.Element {
  const bestFirst = createMemo(() =>
    playersIn(props.game)
      .map((team, seat) => ({ ...team, points: itemAt(scoresIn(props.game), seat) }))
      .sort((a, b) => b.points - a.points),
  );
  const winner = createMemo(() => itemAt(bestFirst(), 0));
  return (
    <Celebration
      look={winner().look}
      label={bannerText(winner().name, t.table.wins)}
      class="big-ending"
    >
      <div data-winner={winner().name}>
        <Mascot look={winner().look} crowned />
        <Banner name={winner().name} words={t.table.wins} />
      </div>
      <div class="panel">
        <ol>
          <For each={bestFirst()}>
            {({ name, look, points }) => (
              <li
                class={colourOf(look)}
                style={{ '--share': `${(100 * points) / winner().points}%` }}
              >
                <Mascot look={look} />
                <DistinctName name={name} />
                <b>{points}</b>
              </li>
            )}
          </For>
        </ol>
        <NotSaved />
        <div class="row">
          <button class="button" type="button" onClick={() => props.onTakeBack()}>
            {t.bigScreen.takeBack}
          </button>
          <button class="button" type="button" onClick={() => void partyStore.games.close()}>
            {t.table.done}
          </button>
          <button class="button primary" type="button" onClick={() => partyStore.start(props.game)}>
            {t.table.rematch}
          </button>
        </div>
      </div>
    </Celebration>
  );
}
