import { createMemo, createSignal, For, onMount, Show, untrack, type JSX } from 'solid-js';
import { titleOf } from '#decks/any-deck.tsx';
import { fill, plural } from '#i18n/format.ts';
import { href } from '#i18n/links.ts';
import { t } from '#i18n/texts.ts';
import { DeckExample } from '#recognizer/cards/DeckExample.tsx';
import { NameField } from '#recognizer/player/NameField.tsx';
import { labelNaming } from '#recognizer/player/PlayerName.tsx';
import { usePlaying } from '#recognizer/player/playing.ts';
import { keepAsOpened, type Opened } from '#recognizer/records/homework/set.ts';
import { homeworkReportId } from '#recognizer/records/reports/store.ts';
import { roundsOf, type Homework } from '#recognizer/rules/homework.ts';
import { EndingNotice } from '#recognizer/run/EndingNotice.tsx';
import { ChangingNotice } from '#ui/Notice.tsx';
import { useStore } from '#ui/store.ts';
import './Intro.css';
import type { HomeworkStore } from './store.ts';
import { stillToDo } from './to-do.ts';
import { latestBy, type Try } from './tries.ts';

interface Props {
  homework: Homework;
  store: HomeworkStore;
  isReady: boolean;
}

/** A class's tablet has many. The others are found by their names. */
const MOST_OFFERED = 3;

/** What is to be done, who does it, and Start. */
export function Intro(props: Props): JSX.Element {
  const playing = usePlaying();
  const all = useStore(
    untrack(() => props.store.$tries),
    [],
  );
  const chosen = useStore(
    untrack(() => props.store.$chosen),
    undefined,
  );
  const [typed, type] = createSignal<string>();
  const [lacksName, setLacksName] = createSignal(false);
  const [opened, setOpened] = createSignal<Opened>();
  onMount(() => void keepAsOpened(props.homework).then(setOpened));

  /** After a finished try the next pupil may have the phone, and must not play under that name. */
  function name(): string {
    const latest = chosen() ?? all().at(-1);
    return typed() ?? (latest ? (latest.finishedAt ? '' : latest.name) : playing.typed());
  }
  const last = createMemo(() => latestBy(all(), name()));
  /** Start goes on with the try of the name in the field. These are the others that wait. */
  const waiting = createMemo(() =>
    stillToDo(all())
      .filter((one) => one.finishedAt || one !== last())
      .slice(0, MOST_OFFERED),
  );
  const earlier = createMemo(() => {
    const one = latestBy(
      all().filter(({ finishedAt }) => finishedAt),
      name(),
    );
    return one && !waiting().includes(one) && one;
  });
  const itemCount = (): number => props.homework.deck.items.length;
  const roundCount = (): number => roundsOf(itemCount(), props.homework.kind).length;

  const facts = (): string =>
    [
      plural(t.homework.items, itemCount()),
      ...(roundCount() > 1 ? [plural(t.homework.rounds, roundCount())] : []),
      t.homework.kinds[props.homework.kind],
    ].join(' · ');

  function standing(): string | undefined {
    const one = last();
    if (!one) return undefined;
    return fill(t.homework[one.finishedAt ? 'finished' : 'begun'], {
      name: one.name,
      n: one.tryNumber + 1,
    });
  }

  function goBackTo(one: Try): void {
    type(one.name);
    void props.store.goBackTo(one);
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    if (!setLacksName(!name())) void props.store.start(name());
  }

  return (
    <div class="stack homework-intro">
      <Show when={props.isReady} fallback={<div class="deck-example" />}>
        <DeckExample recipe={props.homework.deck} />
      </Show>
      <form class="panel centred" onSubmit={onSubmit}>
        <h2 translate="no" dir="auto">
          {props.homework.title.trim() || titleOf(props.homework.deck)}
        </h2>
        <p>
          <b>{facts()}</b>
          <br />
          {t.homework.rule}
        </p>
        <EndingNotice />
        <NameField
          label={t.homework.name}
          name={name()}
          known={[
            ...new Set([
              ...all()
                .map((one) => one.name)
                .reverse(),
              ...playing.known(),
            ]),
          ]}
          onName={type}
        />
        <ChangingNotice text={lacksName() && !name() && t.homework.needsName} />
        <Show when={standing()} keyed>
          {(line) => <p role="status">{line}</p>}
        </Show>
        <button class="button primary" disabled={!props.isReady}>
          {t.words.start}
        </button>
        <For each={waiting()}>
          {(one) => (
            <button
              class="button resume"
              type="button"
              disabled={!props.isReady}
              onClick={() => goBackTo(one)}
            >
              {labelNaming(t.menu.homework[one.finishedAt ? 'handIn' : 'resume'], one.name, '')}
            </button>
          )}
        </For>
        <Show when={earlier()}>
          {(one) => (
            <button class="button" type="button" onClick={() => goBackTo(one())}>
              {fill(t.homework.showResult, { n: one().tryNumber })}
            </button>
          )}
        </Show>
        <Show when={opened()?.waited}>
          {(count) => <ChangingNotice text={plural(t.homework.waited, count())} />}
        </Show>
        <Show when={opened()?.hasReport}>
          <a
            class="quiet-link"
            href={href('reports/', { report: homeworkReportId(props.homework) })}
          >
            {t.homework.report}
          </a>
        </Show>
      </form>
    </div>
  );
}
