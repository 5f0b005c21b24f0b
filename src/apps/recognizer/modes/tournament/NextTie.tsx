import { createEffect, createMemo, For, Index, on, Show, type JSX } from 'solid-js';
import { fill, phrase, plural } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { Changing } from '#ui/Changing.tsx';
import { DistinctName } from '#ui/DistinctName.tsx';
import { waitOf } from '#recognizer/rules/table-game.ts';
import { tieCountOf } from '#recognizer/rules/tournament.ts';
import type { Player } from '#recognizer/table/players.ts';
import { colourOf, Mascot } from '#ui/Mascot.tsx';
import { Action, Rename, Replay } from './actions.tsx';
import type { OpenTournament } from './history.ts';
import { sidesAt, tournamentStore } from './store.ts';

/** Who is next, Play, and what else can be done between two ties. */
export function NextTie(props: { tournament: OpenTournament }): JSX.Element {
  const turn = createMemo(() => props.tournament.results.length);
  const total = (): number => tieCountOf(props.tournament.format, props.tournament.names.length);
  const sides = createMemo(() => sidesAt(props.tournament, turn()));
  const following = (): Player[] => sidesAt(props.tournament, turn() + 1);

  function announce(panel: HTMLElement): void {
    createEffect(
      on(turn, () => {
        panel.focus({ preventScroll: true });
        scrollTo(0, 0);
      }),
    );
  }

  return (
    <>
      <section
        ref={announce}
        class="panel tournament-next"
        tabindex="-1"
        aria-labelledby="next-tie"
      >
        <h2 id="next-tie">
          <Changing text={fill(t.tournament.next, { n: turn() + 1, total: total() })} />
        </h2>
        <div class="tournament-sides">
          <Index each={sides()}>
            {(player, side) => (
              <>
                <Show when={side === 1}>
                  <b>{t.tournament.versus}</b>
                </Show>
                <div>
                  <p class={colourOf(player().look)}>
                    <Mascot look={player().look} />
                    <DistinctName name={player().name} />
                    <Show when={waitOf(props.tournament, player().look)}>
                      {(n) => <small>{fill(t.table.wait.some, { n: n() })}</small>}
                    </Show>
                    <Show when={props.tournament.shown?.[player().look]}>
                      {(n) => <small>{plural(t.table.shown.some, n())}</small>}
                    </Show>
                  </p>
                  <Rename tournament={props.tournament} player={player().look} />
                </div>
              </>
            )}
          </Index>
        </div>
        <button class="button primary" type="button" data-once onClick={tournamentStore.playTie}>
          {t.tournament.play}
        </button>
        <Show when={following().length === 2 && following()} keyed>
          {(players) => {
            const [one, other] = players.map(({ name }) => <DistinctName name={name} />);
            return <p class="muted">{phrase(t.tournament.after, { one, other })}</p>;
          }}
        </Show>
      </section>
      <div class="tournament-actions">
        <For each={sides()}>
          {({ name }, side) => (
            <Action
              question={t.tournament.forfeit}
              values={{ name, other: sides()[1 - side()]?.name ?? '' }}
              onYes={() => tournamentStore.forfeit(side())}
            />
          )}
        </For>
        <Replay {...props} />
        <Action question={t.tournament.end} onYes={() => void tournamentStore.games.close()} />
      </div>
    </>
  );
}
