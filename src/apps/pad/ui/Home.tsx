import { createEffect, createMemo, createSignal, For, onMount, Show, type JSX } from 'solid-js';
import { href } from '../../../i18n/links.ts';
import { fill } from '../../../i18n/text.ts';
import { wallNow } from '../../../platform/clock.ts';
import { Confirm } from '../../../ui/Confirm.tsx';
import { PageHeader } from '../../../ui/PageHeader.tsx';
import { useSaved, useStore } from '../../../ui/store.ts';
import type { Texts } from '../messages/texts.ts';
import { isOver, underWay, type Game } from '../rules/game.ts';
import { roundsFor } from '../rules/round.ts';
import { isUnfinished } from '../rules/setup.ts';
import { endGame, savedGame } from '../stores/game.ts';
import { clearSetup, dropStaleSetup, savedSetup } from '../stores/setup.ts';
import { $spareFragment, takeUpSpare } from '../stores/spare.ts';
import { Content, Footer } from './Frame.tsx';
import './Home.css';
import { MainButton } from './MainButton.tsx';
import { Standings } from './Standings.tsx';
import { Tag } from './Tag.tsx';
import { TextsContext, useTexts } from './texts.ts';

/** `children` is the page's static part. */
export function Home(props: Texts & { children: JSX.Element }): JSX.Element {
  return (
    <TextsContext.Provider value={props}>
      <Screen>{props.children}</Screen>
    </TextsContext.Provider>
  );
}

function Screen(props: { children: JSX.Element }): JSX.Element {
  const { locale, t, site } = useTexts();
  onMount(dropStaleSetup);
  onMount(takeUpSpare);
  const spare = useStore($spareFragment, '');
  const gameHref = (): string => href(locale, 'pad/game/') + spare();
  const played = useSaved(savedGame);
  const setup = useSaved(savedSetup);
  const [asking, setAsking] = createSignal(false);
  const isPlaying = (): boolean => Boolean(underWay(played().game));

  // The links to help and the history are in the static part.
  const carrySpare = (spread: HTMLElement): void =>
    createEffect(() => {
      for (const link of spread.querySelectorAll<HTMLAnchorElement>('nav a')) link.hash = spare();
    });

  function startAfresh(): void {
    endGame();
    clearSetup();
    location.assign(href(locale, 'pad/setup/', { step: 1 }));
  }

  const start = { label: t.home.start, act: () => (isPlaying() ? setAsking(true) : startAfresh()) };
  const resumeSetup = {
    label: t.home.resumeSetup,
    act: () => location.assign(href(locale, 'pad/setup/', { step: setup().step })),
  };
  const resume = { label: t.home.resume, act: () => location.assign(gameHref()) };

  // The likeliest comes last, and gets the main button.
  const choices = createMemo(() => [
    start,
    ...(isUnfinished(setup(), wallNow()) ? [resumeSetup] : []),
    ...(isPlaying() ? [resume] : []),
  ]);

  return (
    <div class="pad home">
      <PageHeader back={{ href: href(locale, ''), label: site.menu }} title={t.title} />
      <Content>
        <div ref={carrySpare} class="spread">
          {props.children}
          <Show when={played().game}>{(game) => <Latest game={game()} href={gameHref()} />}</Show>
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
          {({ label, act }) => <MainButton onPress={act}>{label}</MainButton>}
        </Show>
      </Footer>
      <Show when={asking()}>
        <Confirm question={t.replace} onYes={startAfresh} onClose={() => setAsking(false)} />
      </Show>
    </div>
  );
}

function Latest(props: { game: Game; href: string }): JSX.Element {
  const { t } = useTexts();
  const round = (): string =>
    fill(t.roundOf, { n: props.game.rounds.length + 1, of: roundsFor(props.game.players.length) });
  return (
    <section class="panel latest">
      <h2>
        {isOver(props.game) ? t.home.last : t.home.underWay}{' '}
        <Show when={!isOver(props.game)}>
          <Tag>{round()}</Tag>
        </Show>
      </h2>
      <Standings sheet={props.game} />
      <Show when={isOver(props.game)}>
        <a class="button" href={props.href}>
          {t.home.standings}
        </a>
      </Show>
    </section>
  );
}
