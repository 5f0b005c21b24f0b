import { createSignal, For, Show, type JSX } from 'solid-js';
import { href } from '../../../i18n/links.ts';
import { fill } from '../../../i18n/text.ts';
import { useMounted, useSaved } from '../../../ui/store.ts';
import type { Texts } from '../messages/texts.ts';
import { GAMES_KEPT } from '../rules/history.ts';
import { savedHistory } from '../stores/history.ts';
import { Blank } from './Blank.tsx';
import { Careers } from './Careers.tsx';
import './History.css';
import { PastGame } from './PastGame.tsx';
import { TextsContext, useTexts } from './texts.ts';

const PAGE = 20;

export function History(props: Texts): JSX.Element {
  const mounted = useMounted();
  return (
    <TextsContext.Provider value={props}>
      <Show when={mounted()}>
        <Games />
      </Show>
    </TextsContext.Provider>
  );
}

function Games(): JSX.Element {
  const { locale, t } = useTexts();
  const history = useSaved(savedHistory);
  const [shown, setShown] = createSignal(PAGE);
  return (
    <Show
      when={history().games.length > 0}
      fallback={
        <section class="panel centred no-games">
          <Blank />
          <h2>{t.history.empty}</h2>
          <p>{t.history.emptyBody}</p>
          <a class="button primary" href={href(locale, 'pad/')}>
            {t.history.toPad}
          </a>
        </section>
      }
    >
      <div class="columns history">
        <section class="panel">
          <h2>{t.history.players}</h2>
          <Careers games={history().games} />
        </section>
        <section class="panel">
          <h2>{t.history.games}</h2>
          <For each={history().games.slice(0, shown())}>
            {(sheet) => <PastGame sheet={sheet} />}
          </For>
          <Show when={history().games.length > shown()}>
            <button class="button" type="button" onClick={() => setShown(shown() + PAGE)}>
              {t.history.more}
            </button>
          </Show>
          <p class="muted centred">{fill(t.history.kept, { n: GAMES_KEPT })}</p>
        </section>
      </div>
    </Show>
  );
}
