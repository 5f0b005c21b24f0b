import { createMemo, For, onMount, Show, type JSX } from 'solid-js';
import { withCommas } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { useStore } from '#ui/store.ts';
import { useDrawings } from '#art/sprite.ts';
import { isOver } from '#recognizer/rules/tournament.ts';
import { NotSaved } from '#recognizer/table/NotSaved.tsx';
import { TableScreen } from '#recognizer/table/TableScreen.tsx';
import { Banner, bannerText, Celebration } from '#ui/Celebration.tsx';
import { Podium } from '#recognizer/scoreboard/Podium.tsx';
import { Replay } from './actions.tsx';
import type { OpenTournament } from './history.ts';
import { championsOf, gameOf, sidesAt, standingsOf, tournamentStore } from './store.ts';
import { Results } from './Results.tsx';
import './Tournament.css';

function Champions(props: { tournament: OpenTournament }): JSX.Element {
  const champions = createMemo(() => championsOf(props.tournament));
  const names = (): string => withCommas(champions().map(({ name }) => name));
  const words = (): string =>
    champions().length > 1 ? t.tournament.champions : t.tournament.champion;
  return (
    <main>
      <h1 class="visually-hidden">{t.tournament.title}</h1>
      <Celebration
        look={champions()[0]?.look ?? 0}
        label={bannerText(names(), words())}
        class="tournament-end"
      >
        <div class="celebration-column">
          <div class="tournament-champions">
            <For each={champions()}>
              {({ name }, index) => (
                <div data-champion={name}>
                  <Banner
                    name={name}
                    words={index() === champions().length - 1 ? words() : undefined}
                  />
                </div>
              )}
            </For>
          </div>
          <Podium standings={standingsOf(props.tournament)} />
          <NotSaved />
          <div class="row">
            <Replay {...props} />
            <button
              class="button primary"
              type="button"
              onClick={() => void tournamentStore.games.close()}
            >
              {t.table.done}
            </button>
          </div>
        </div>
        <Results {...props} />
      </Celebration>
    </main>
  );
}

/** What fills the screen: the tie on the table, and at last the podium. */
export function TournamentGame(): JSX.Element {
  useDrawings();
  const current = useStore(tournamentStore.games.$game, undefined);
  // A tournament takes an evening, so its page always opens on the one under way.
  onMount(() => tournamentStore.games.resume(undefined, () => true));

  const tie = createMemo(() => {
    const tournament = current();
    const game = tournament && gameOf(tournament);
    return game && { game, players: sidesAt(tournament, tournament.results.length) };
  });
  const finished = createMemo(() => [current()].find((one) => one && isOver(one)));

  return (
    <>
      <Show when={tie()}>
        {(now) => (
          <TableScreen
            texts={t.tournament}
            game={now().game}
            players={now().players}
            onProgress={tournamentStore.keepProgress}
            onLeave={tournamentStore.closeTie}
          >
            <button class="button primary" type="button" onClick={tournamentStore.closeTie}>
              {t.tournament.goOn}
            </button>
          </TableScreen>
        )}
      </Show>
      <Show when={finished()} keyed>
        {(tournament) => <Champions tournament={tournament} />}
      </Show>
    </>
  );
}
