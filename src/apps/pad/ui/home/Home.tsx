import { createEffect, createMemo, For, onMount, Show, type JSX } from 'solid-js';
import { href } from '#i18n/links.ts';
import { t } from '#i18n/texts.ts';
import { wallNow } from '#platform/clock.ts';
import { PageHeader } from '#ui/PageHeader.tsx';
import { useSaved, useStore } from '#ui/store.ts';
import { isHandedOver, isUnderWay, type Game } from '#pad/rules/game.ts';
import { isUnfinished } from '#pad/rules/setup.ts';
import { $games, mergeWithArchive } from '#pad/stores/games.ts';
import { endGamesUnderWay, releaseGame } from '#pad/stores/session.ts';
import { clearSetup, dropStaleSetup, savedSetup } from '#pad/stores/setup.ts';
import { $unsavedFragment, resumeOwn } from '#pad/stores/unsaved.ts';
import { Content, Footer, MainButton } from '../Frame.tsx';
import { usePadHref } from '../links.ts';
import { Roster } from '../Players.tsx';
import { beforeNewGame, createConfirmation } from '../questions.tsx';
import { Standings } from '../Standings.tsx';
import { LetGo } from '../table/LetGo.tsx';
import { Tag } from '../Tag.tsx';
import { Undecided } from '../Undecided.tsx';
import { lengthOf } from '../wording.ts';
import './Home.css';
import { CurrentSeason, LatestGames } from './Recent.tsx';

/** `children` is the page's static part. */
export function Home(props: { children: JSX.Element }): JSX.Element {
  onMount(dropStaleSetup);
  onMount(resumeOwn);
  onMount(() => void mergeWithArchive());
  const unsaved = useStore($unsavedFragment, '');
  const padHref = usePadHref();
  const games = useStore($games, []);
  const setup = useSaved(savedSetup);
  const [ask, Confirmation] = createConfirmation();
  const current = createMemo(() => games().findLast(isUnderWay));
  const others = (): Game[] => games().filter((game) => isUnderWay(game) && game !== current());
  const hasSetup = (): boolean => isUnfinished(setup(), wallNow());

  // The links to help and the history are in the static part.
  const carryUnsaved = (column: HTMLElement): void =>
    createEffect(() => {
      for (const link of column.querySelectorAll<HTMLAnchorElement>('nav a')) link.hash = unsaved();
    });

  async function startAfresh(): Promise<void> {
    releaseGame();
    clearSetup();
    await endGamesUnderWay();
    location.assign(href('pad/setup/', { step: 1 }));
  }

  const start = {
    label: t.pad.home.start,
    act: () => ask(beforeNewGame(hasSetup() ? setup().players : []), () => void startAfresh()),
  };
  const resumeSetup = {
    label: t.pad.home.resumeSetup,
    act: () => location.assign(href('pad/setup/', { step: setup().step })),
  };
  const resume = { label: t.pad.home.resume, act: () => location.assign(padHref('game/')) };

  // The likeliest action comes last, and gets the main button.
  const choices = createMemo(() => [
    start,
    ...(hasSetup() ? [resumeSetup] : []),
    ...(games().some(isUnderWay) ? [resume] : []),
  ]);

  return (
    <div class="pad pad-home">
      <PageHeader back={{ href: href(''), label: t.common.menu }} title={t.pad.title} />
      <Content>
        <Undecided />
        <div class="pad-home-columns">
          <div ref={carryUnsaved} class="stack">
            {props.children}
          </div>
          <div class="stack">
            <Show when={current()}>{(game) => <OnPad game={game()} />}</Show>
            <For each={others()}>{(game) => <OnPad game={game} hasLink />}</For>
            <LatestGames />
          </div>
          <div class="stack">
            <CurrentSeason />
          </div>
        </div>
      </Content>
      <Footer>
        <For each={choices().slice(0, -1)}>
          {({ label, act }) => (
            <button class="button other" type="button" onClick={() => act()}>
              {label}
            </button>
          )}
        </For>
        <Show when={choices().at(-1)} keyed>
          {({ label, act }) => <MainButton label={label} onPress={act} />}
        </Show>
      </Footer>
      <Confirmation />
    </div>
  );
}

/** A game under way. It has a link if the main button does not lead there. */
function OnPad(props: { game: Game; hasLink?: boolean }): JSX.Element {
  const padHref = usePadHref();
  return (
    <section class="panel pad-latest">
      <h2>
        {t.pad.home.underWay} <Tag text={lengthOf(props.game)} />
      </h2>
      <Roster players={props.game.players}>
        <Standings sheet={props.game} />
      </Roster>
      <Show when={isHandedOver(props.game)}>
        <p>{t.pad.link.afterwards}</p>
        <LetGo game={props.game} />
      </Show>
      <Show when={props.hasLink}>
        <a class="button" href={padHref('game/', { id: props.game.id })}>
          {t.pad.home.resumeOther}
        </a>
      </Show>
    </section>
  );
}
