import { createMemo, createSignal, For, onMount, Show, type JSX } from 'solid-js';
import { fill } from '../../../../i18n/text.ts';
import { useMounted, useStore } from '../../../../ui/store.ts';
import type { Texts } from '../../messages/texts.ts';
import { GAMES_KEPT } from '../../rules/history.ts';
import type { Sheet } from '../../rules/table.ts';
import { $finished } from '../../stores/games.ts';
import { resumeOwn } from '../../stores/unsaved.ts';
import { Blank } from '../Blank.tsx';
import { Content, Footer, Header } from '../Frame.tsx';
import { usePadHref } from '../links.ts';
import { TextsContext, useTexts } from '../texts.ts';
import { Careers } from './Careers.tsx';
import './History.css';
import { PastGame } from './PastGame.tsx';

const PAGE = 20;

export function History(props: Texts): JSX.Element {
  return (
    <TextsContext.Provider value={props}>
      <Screen />
    </TextsContext.Provider>
  );
}

function Screen(): JSX.Element {
  const { t } = useTexts();
  onMount(resumeOwn);
  const mounted = useMounted();
  const padHref = usePadHref();
  const games = useStore($finished, []);
  return (
    <div class="pad pad-wide">
      <Header icon="back">
        <h1 class="pad-bar-title">{t.history.title}</h1>
      </Header>
      <Content>
        <Show when={games().length > 0} fallback={mounted() && <NoGames />}>
          <Games games={games()} />
        </Show>
      </Content>
      <Footer>
        <a class="button primary" href={padHref('')}>
          {t.history.toPad}
        </a>
      </Footer>
    </div>
  );
}

function NoGames(): JSX.Element {
  const { t } = useTexts();
  return (
    <div class="pad-spread">
      <section class="panel centred">
        <Blank />
        <h2>{t.history.empty}</h2>
        <p>{t.history.emptyBody}</p>
      </section>
    </div>
  );
}

function Games(props: { games: readonly Sheet[] }): JSX.Element {
  const { t } = useTexts();
  const [shown, setShown] = createSignal(PAGE);
  // By id, so that a game stays open while the list changes around it.
  const byId = createMemo(() => new Map(props.games.map((game) => [game.id, game])));
  return (
    <div class="pad-history">
      <section class="panel">
        <h2>{t.history.players}</h2>
        <Careers games={props.games} />
      </section>
      <section class="panel">
        <h2>{t.history.games}</h2>
        <For each={[...byId().keys()].slice(0, shown())}>
          {(id) => <Show when={byId().get(id)}>{(sheet) => <PastGame sheet={sheet()} />}</Show>}
        </For>
        <Show when={props.games.length > shown()}>
          <button class="button" type="button" onClick={() => setShown(shown() + PAGE)}>
            {t.history.more}
          </button>
        </Show>
        <p class="muted centred">{fill(t.history.kept, { n: GAMES_KEPT })}</p>
      </section>
    </div>
  );
}
