import { createMemo, For, on, onMount, Show, type JSX } from 'solid-js';
import { fill } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { Mascot } from '#ui/Mascot.tsx';
import { useSaved, useStore } from '#ui/store.ts';
import { beatenBy, climbs } from '#recognizer/records/climbs.ts';
import { isWon, levelIn, levelToSkipTo } from '#recognizer/rules/ladder.ts';
import { levelAfter, LEVELS, rivalAt, TOP_LEVEL } from '#recognizer/rules/rivals.ts';
import type { TableGame } from '#recognizer/rules/table-game.ts';
import { TableScreen } from '#recognizer/table/TableScreen.tsx';
import { RivalBadge } from './Ladder.tsx';
import './LadderGame.css';
import { pairIn, rivalOn } from './players.ts';
import { challenge, games, keepProgress } from './store.ts';

const leave = (): void => void games.close();

/** What the rival has to say, how far the player has come, and whom they can play now. */
function WaysOn(props: { game: TableGame }): JSX.Element {
  const stored = useSaved(climbs);
  const name = (): string => props.game.names[0] ?? '';
  const level = (): number => levelIn(props.game);
  const hasWon = (): boolean => isWon(props.game);
  const beaten = (): number => Math.max(beatenBy(stored(), name()), hasWon() ? level() : 0);
  const next = (): number => (hasWon() ? levelAfter(level()) : level());
  const play = (against: number): void => challenge(against, name(), props.game.deck);

  return (
    <>
      <p class="ladder-says">
        <Mascot look={rivalOn(level()).look} />
        <span>{hasWon() ? t.ladder.yields[rivalAt(level())] : t.ladder.again}</span>
      </p>
      <p
        class="ladder-way"
        role="img"
        aria-label={fill(t.ladder.progress, { n: beaten(), total: TOP_LEVEL })}
      >
        <For each={LEVELS}>
          {(one) => (
            <span classList={{ ahead: one > beaten() && one !== next() }}>
              <RivalBadge level={one} beaten={beaten()} />
            </span>
          )}
        </For>
      </p>
      <Show when={levelToSkipTo(props.game)}>
        {(far) => (
          <button class="button ladder-on" type="button" data-once onClick={() => play(far())}>
            <Mascot look={rivalOn(far()).look} />
            {fill(t.ladder.skip, { name: rivalOn(far()).name })}
          </button>
        )}
      </Show>
      <div class="row">
        <button class="button" type="button" onClick={leave}>
          {t.table.done}
        </button>
        <button class="button primary ladder-on" type="button" onClick={() => play(next())}>
          <Show when={next() !== level()} fallback={t.table.rematch}>
            <Mascot look={rivalOn(next()).look} />
            {fill(t.ladder.next, { name: rivalOn(next()).name })}
          </Show>
        </button>
      </div>
    </>
  );
}

function Match(props: { game: TableGame }): JSX.Element {
  const startedAt = createMemo(() => props.game.startedAt);
  const players = createMemo(on(startedAt, () => pairIn(props.game)));
  return (
    <TableScreen
      texts={t.ladder}
      game={props.game}
      players={players()}
      onProgress={keepProgress}
      onLeave={leave}
    >
      <WaysOn game={props.game} />
    </TableScreen>
  );
}

/** This tab's game against a rival, and those that follow it. */
export function LadderGame(): JSX.Element {
  const current = useStore(games.$game, undefined);
  onMount(() => games.resume());
  return <Show when={current()}>{(game) => <Match game={game()} />}</Show>;
}
