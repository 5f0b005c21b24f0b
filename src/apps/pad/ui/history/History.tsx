import { createEffect, createMemo, createSignal, For, onMount, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { plural } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { itemAt } from '#lib/list.ts';
import { Changing } from '#ui/Changing.tsx';
import { AmongNames } from '#ui/DistinctName.tsx';
import { Icon } from '#ui/Icon.tsx';
import { useStore, useViewChoices } from '#ui/store.ts';
import type { Game } from '#pad/rules/game.ts';
import { careersOf, isCounted } from '#pad/rules/history.ts';
import type { Form } from '#pad/rules/season-form.ts';
import type { Season } from '#pad/rules/season.ts';
import { $history } from '#pad/stores/games.ts';
import { followLayers } from '#platform/page/layers.ts';
import { $seasons, dropSeasonDraft, seasonDraft } from '#pad/stores/seasons.ts';
import { resumeOwn } from '#pad/stores/unsaved.ts';
import { BlankScreen } from '../Blank.tsx';
import { Content, Footer, Header } from '../Frame.tsx';
import { usePadHref } from '../links.ts';
import { Undecided } from '../Undecided.tsx';
import { datesBetween } from './dates.ts';
import { Figures, type ScoresChoice } from './Figures.tsx';
import { GameList } from './GameList.tsx';
import './History.css';
import { SeasonEditor } from './SeasonEditor.tsx';
import { SeasonReceiving } from './SeasonReceiving.tsx';
import { SeasonView } from './SeasonView.tsx';

/** The finished games: all of them, or one season's. */
export function History(): JSX.Element {
  onMount(resumeOwn);
  const padHref = usePadHref();
  const games = useStore($history, undefined);
  const seasons = useStore($seasons, []);
  const [query, choose] = useViewChoices();
  const [editing, setEditing] = createSignal<{ season?: Season; edits?: Partial<Form> }>();

  const season = createMemo(() => {
    const asked = query()?.get('season');
    return seasons().find(({ ids }) => ids.some((id) => String(id) === asked));
  });
  const show = (chosen?: Season): void => choose('season', chosen?.ids[0] ?? false);
  const scores: ScoresChoice = {
    get asked() {
      return query()?.get('scores') ?? undefined;
    },
    choose: (kind) => choose('scores', kind),
  };

  onMount(() => {
    followLayers();
    const isNew = query()?.get('season') === 'new';
    if (isNew) show();
    const { id, edits } = seasonDraft.read();
    const edited = $seasons.get().find(({ ids }) => ids.some((one) => one === id));
    const isDeleted = id !== undefined && !edited;
    // A season's link is answered first, and the form waits for the next visit.
    if (edits && !isDeleted && !location.hash) setEditing({ season: edited, edits });
    else if (isNew) setEditing({});
  });

  function cancelEditor(): void {
    dropSeasonDraft();
    setEditing(undefined);
  }

  function closeEditor(chosen?: Season): void {
    show(chosen);
    cancelEditor();
  }

  return (
    <div class="pad pad-wide">
      <Header icon="back">
        <h1 class="pad-bar-title">{t.pad.history.title}</h1>
        <button class="button" type="button" disabled={!games()} onClick={() => setEditing({})}>
          {t.season.start}
        </button>
      </Header>
      <Content showing={season()?.ids.join()}>
        <SeasonReceiving onOpen={show} />
        <Undecided />
        <Show when={games()}>
          {(all) => (
            <>
              <Show when={seasons().length > 0}>
                <Views seasons={seasons()} shown={season()} onChoose={show} />
              </Show>
              <Show when={season()} fallback={<AllTime games={all()} scores={scores} />}>
                {(shown) => <SeasonView season={shown()} history={all()} scores={scores} />}
              </Show>
            </>
          )}
        </Show>
      </Content>
      <Footer>
        <Show when={season()}>
          <button
            class="button pad-edit-season"
            aria-label={t.season.edit}
            type="button"
            onClick={() => setEditing({ season: season() })}
          >
            <Icon name="edit" />
            <span>{t.season.edit}</span>
          </button>
        </Show>
        <a class="button primary" href={padHref('')}>
          {t.pad.history.toPad}
        </a>
      </Footer>
      <Show when={games() && editing()} keyed>
        {(edited) => (
          <SeasonEditor
            season={edited.season}
            edits={edited.edits}
            seasons={seasons()}
            history={games() ?? []}
            onDone={closeEditor}
            onCancel={cancelEditor}
          />
        )}
      </Show>
    </div>
  );
}

interface ViewsProps {
  seasons: readonly Season[];
  shown: Season | undefined;
  onChoose: (season?: Season) => void;
}

function Views(props: ViewsProps): JSX.Element {
  const keepInSight = (button: HTMLElement, season?: Season): void =>
    createEffect(() => {
      if (season === props.shown) button.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    });
  return (
    <div class="pad-views" role="group" aria-label={t.season.views}>
      <For each={[undefined, ...props.seasons]}>
        {(season) => (
          <button
            ref={(button) => keepInSight(button, season)}
            class="button"
            type="button"
            aria-pressed={season === props.shown}
            translate={season && 'no'}
            onClick={() => props.onChoose(season)}
          >
            <bdi class="name">{season?.name ?? t.season.allTime}</bdi>
          </button>
        )}
      </For>
    </div>
  );
}

function AllTime(props: { games: readonly Game[]; scores: ScoresChoice }): JSX.Element {
  const counted = createMemo(() => props.games.filter(isCounted));
  const careers = createMemo(() => careersOf(counted()));
  function caption(): string {
    const times = counted().map(({ startedAt }) => startedAt);
    const dates = datesBetween(itemAt(times, times.length - 1), itemAt(times, 0));
    return `${dates} · ${plural(t.season.games, times.length)}`;
  }
  return (
    <Show when={props.games.length > 0} fallback={<NoGames />}>
      <div class="pad-history">
        <section class="panel">
          <h2>{t.pad.history.players}</h2>
          <Show when={counted().length > 0} fallback={<p>{t.pad.history.emptyBody}</p>}>
            <p class="muted caption">
              <Changing text={caption()} />
            </p>
            <AmongNames names={careers().map(({ player }) => player.name)}>
              <Figures
                rows={careers()}
                columns={['games', 'wins', 'best', 'correct']}
                games={counted()}
                scores={props.scores}
              />
            </AmongNames>
          </Show>
        </section>
        <GameList title={t.pad.history.games} games={props.games} />
      </div>
    </Show>
  );
}

function NoGames(): JSX.Element {
  return (
    <BlankScreen>
      <h2>{t.pad.history.empty}</h2>
      <p>{t.pad.history.emptyBody}</p>
    </BlankScreen>
  );
}
