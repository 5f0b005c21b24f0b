import { createMemo, createSignal, onMount, Show, untrack, type JSX } from 'solid-js';
import { Portal } from 'solid-js/web';
import { facesOf, useFaces } from '#decks/any-deck.tsx';
import { href } from '#i18n/links.ts';
import { t } from '#i18n/texts.ts';
import type { LinkRefusal } from '#lib/link-code.ts';
import { reloadOnNewFragment } from '#platform/page/address.ts';
import { useBoardReady } from '#recognizer/board/Board.tsx';
import { RoundScreen } from '#recognizer/practice/RoundScreen.tsx';
import type { Homework } from '#recognizer/rules/homework.ts';
import { session } from '#recognizer/run/session.ts';
import { Notice } from '#ui/Notice.tsx';
import { useStore } from '#ui/store.ts';
import { Ending } from './Ending.tsx';
import { Intro } from './Intro.tsx';
import { createHomeworkStore, homeworkInAddress } from './store.ts';

function Opened(props: { homework: Homework }): JSX.Element {
  const store = untrack(() => createHomeworkStore(session, props.homework));
  const [hasBoard, faces] = [useBoardReady(), useFaces(() => props.homework.deck)];
  const ready = (): boolean => hasBoard() && !!faces();
  const round = useStore(store.rounds.$game, undefined);
  const ended = useStore(store.$ended, undefined);
  const [isOpen, setOpen] = createSignal(false);
  onMount(() => void store.open().then(() => setOpen(true)));
  // Each round has a screen of its own, since the next may hold another part of the deck.
  const first = createMemo(round, undefined, { equals: (a, b) => a?.seed === b?.seed });

  return (
    <>
      <Show when={!round() && !ended()}>
        <Intro homework={props.homework} store={store} isReady={isOpen() && ready()} />
      </Show>
      <Show when={ready() && first()} keyed>
        {(begun) => (
          <Screen>
            <RoundScreen
              round={round() ?? begun}
              session={store.roundSession}
              faces={facesOf(begun.deck)}
              title={t.homework.title}
              onLeave={store.leave}
            >
              {undefined}
            </RoundScreen>
          </Screen>
        )}
      </Show>
      <Show when={ready() && !round() && ended()} keyed>
        {(one) => (
          <Screen>
            <main class="screen homework-ending">
              <Ending homework={props.homework} store={store} try={one} />
            </main>
          </Screen>
        )}
      </Show>
    </>
  );
}

/** A screen lies beside the page, which gives way to it. */
const Screen = (props: { children: JSX.Element }): JSX.Element => <Portal>{props.children}</Portal>;

/** What a homework's link opens. */
export function HomeworkPage(): JSX.Element {
  const [read, setRead] = createSignal<Homework | LinkRefusal>();
  const homework = (now = read()): Homework | false => typeof now === 'object' && now;
  const refusal = (now = read()): LinkRefusal | false => typeof now === 'string' && now;

  onMount(() => {
    void homeworkInAddress().then(setRead);
    reloadOnNewFragment();
  });

  return (
    <>
      <Show when={refusal()}>
        {(reason) => (
          <div class="panel narrow">
            <Notice>{t.homework.refusals[reason()]}</Notice>
            <a class="button" href={href('')}>
              {t.common.menu}
            </a>
          </div>
        )}
      </Show>
      <Show when={homework()} keyed>
        {(opened) => <Opened homework={opened} />}
      </Show>
    </>
  );
}
