// What the home shows of the history: the latest games, and the season.
import { createMemo, For, Show, type JSX } from 'solid-js';
import { t } from '#i18n/texts.ts';
import { Changing } from '#ui/Changing.tsx';
import { useStore } from '#ui/store.ts';
import { isCounted } from '#pad/rules/history.ts';
import { $recent } from '#pad/stores/games.ts';
import { $currentSeason } from '#pad/stores/seasons.ts';
import { Blank } from '../Blank.tsx';
import { GameSummary } from '../history/GameSummary.tsx';
import { SeasonCard } from '../history/SeasonCard.tsx';
import { usePadHref } from '../links.ts';
import { Roster } from '../Players.tsx';

const LATEST = 5;

/** From the recent rows alone. */
export function LatestGames(): JSX.Element {
  const recent = useStore($recent, undefined);
  const games = createMemo(() => recent()?.filter(isCounted).slice(0, LATEST));
  const padHref = usePadHref();
  return (
    <Show when={games()}>
      <section class="panel pad-recent" classList={{ empty: games()?.length === 0 }}>
        <h2>{t.season.latest}</h2>
        <For each={games()} fallback={<NoGames />}>
          {(game) => (
            <Roster players={game.players}>
              <a class="game" href={padHref('game/', { id: game.id })}>
                <GameSummary game={game} />
              </a>
            </Roster>
          )}
        </For>
      </section>
    </Show>
  );
}

function NoGames(): JSX.Element {
  return (
    <div class="invitation">
      <Blank />
      <p>{t.pad.history.emptyBody}</p>
    </div>
  );
}

export function CurrentSeason(): JSX.Element {
  const current = useStore($currentSeason, undefined);
  const padHref = usePadHref();
  return (
    <Show when={current() !== undefined}>
      <section class="panel pad-recent">
        <Show when={current()} fallback={<NoSeason />}>
          {(shown) => <SeasonCard {...shown()} />}
        </Show>
        <a class="button" href={padHref('history/', { season: current()?.season.ids[0] ?? 'new' })}>
          <Changing text={current() ? t.season.open : t.season.start} />
        </a>
      </section>
    </Show>
  );
}

function NoSeason(): JSX.Element {
  return (
    <>
      <h2>{t.season.title}</h2>
      <div class="invitation">
        <svg class="drawing podium" viewBox="0 0 240 180" aria-hidden="true">
          <use href="#s-turtle" transform="translate(48 97) scale(.6)" />
          <use href="#s-cat" transform="translate(120 68) scale(.64)" />
          <use href="#s-crown" transform="translate(126 24) rotate(12) scale(.4)" />
          <use href="#s-fish" transform="translate(192 115) scale(.6)" />
          <rect class="step" x="12" y="122" width="72" height="54" rx="8" />
          <rect class="step" x="156" y="138" width="72" height="38" rx="8" />
          <rect class="top-step" x="84" y="98" width="72" height="78" rx="8" />
          <use href="#s-star" transform="translate(120 138) scale(.42)" />
        </svg>
        <p>{t.season.pitch}</p>
      </div>
    </>
  );
}
