import { createSignal, onCleanup, onMount, Show, type JSX } from 'solid-js';
import { fill, isolated, plural } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { readHistoryState, replaceHistory } from '#platform/page/address.ts';
import { Confirm, type Question } from '#ui/Confirm.tsx';
import { Notice } from '#ui/Notice.tsx';
import type { Season } from '#pad/rules/season.ts';
import { acceptNews, newsIn, seasonInFragment, type News } from '#pad/stores/season-link.ts';

function questionAbout({ season, seasonIs, added, updated }: News): Question {
  const words = t.season.receiving;
  const sentences = [
    (added > 0 || seasonIs === 'new') && plural(words.added, added),
    updated > 0 && plural(words.updated, updated),
    seasonIs === 'changed' && words.changed,
  ];
  const title = seasonIs === 'new' ? words.title : words.titleKnown;
  return {
    title: fill(title, { name: isolated(season.name) }),
    body: sentences.filter(Boolean).join(' '),
    yes: words.yes,
    no: words.no,
  };
}

const forgetLink = (): void =>
  replaceHistory(readHistoryState(), location.pathname + location.search);

/** Opens a season that was sent in the address, or says why not. It asks before it stores. */
export function SeasonReceiving(props: { onOpen: (season: Season) => void }): JSX.Element {
  const [notice, setNotice] = createSignal<string>();
  const [offer, setOffer] = createSignal<News>();

  async function accept(news: News): Promise<void> {
    await acceptNews(news);
    props.onOpen(news.season);
    setNotice(news.hasMore ? t.season.receiving.hasMore : undefined);
  }

  async function takeLink(): Promise<void> {
    const sent = seasonInFragment(location.hash);
    if (sent === 'missing') return;
    setOffer(undefined);
    setNotice(typeof sent === 'string' ? t.pad.link[sent] : undefined);
    if (typeof sent === 'string') return forgetLink();
    const news = await newsIn(sent);
    if (news.seasonIs !== 'same' || news.games.length > 0) return void setOffer(news);
    props.onOpen(news.season);
    setNotice(t.season.receiving[news.hasMore ? 'hasMore' : 'nothing']);
  }
  const receive = (): void => void takeLink();

  onMount(() => {
    receive();
    // A link opened in a tab that shows this page already does not load it again.
    addEventListener('hashchange', receive);
    onCleanup(() => removeEventListener('hashchange', receive));
  });

  function close(): void {
    setOffer(undefined);
    forgetLink();
  }

  return (
    <>
      <Show when={notice()} keyed>
        {(text) => <Notice onClose={() => setNotice(undefined)}>{text}</Notice>}
      </Show>
      <Show when={offer()} keyed>
        {(news) => (
          <Confirm question={questionAbout(news)} onYes={() => void accept(news)} onClose={close} />
        )}
      </Show>
    </>
  );
}
