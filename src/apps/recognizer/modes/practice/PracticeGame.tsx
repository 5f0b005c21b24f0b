import { createMemo, onMount, Show, type JSX } from 'solid-js';
import { useFaces } from '#decks/any-deck.tsx';
import type { Faces } from '#decks/faces.tsx';
import { plural } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { useRecent, useStore } from '#ui/store.ts';
import { useBoardReady } from '#recognizer/board/Board.tsx';
import { KeepLinkedDeck } from '#recognizer/maker/KeepDeck.tsx';
import { StageBar } from '#recognizer/practice/DeckStanding.tsx';
import { isScored, RoundEnd } from '#recognizer/practice/RoundEnd.tsx';
import { RoundScreen } from '#recognizer/practice/RoundScreen.tsx';
import { courseFor, wholeDeckOf, type KeptRound } from '#recognizer/practice/session.ts';
import { progress, rowOf } from '#recognizer/records/progress.ts';
import { ownItems, sizeOf } from '#decks/rules/recipe.ts';
import { memoriesOf, stageOf } from '#recognizer/rules/practice/memory.ts';
import { tallyOf } from '#recognizer/rules/practice/round.ts';
import { practiceStore } from './store.ts';

const leave = (): void => void practiceStore.leave();

function Ending(props: { round: KeptRound; faces: Faces }): JSX.Element {
  const tally = createMemo(() => tallyOf(props.round, courseFor(props.round)));
  const hasMissed = (): boolean => isScored(props.round.deck) && tally().missed.length > 0;
  const recent = useRecent(progress);
  const items = createMemo(() => ownItems(wholeDeckOf(props.round)));
  const memories = createMemo(() => {
    const row = props.round.learner && rowOf(recent(), props.round.learner);
    return row && memoriesOf(items(), row.memories);
  });
  const standing = (
    <Show when={memories()}>
      {(all) => (
        <div class="panel">
          <StageBar memories={all()} />
          <Show when={!hasMissed() && all().some((memory) => stageOf(memory) === 'shaky')}>
            <p class="muted centred">{t.practice.comeBack}</p>
          </Show>
        </div>
      )}
    </Show>
  );
  return (
    <RoundEnd
      deck={props.round.deck}
      faces={props.faces}
      items={tally().items}
      missed={tally().missed}
      standing={
        <>
          {standing}
          <KeepLinkedDeck />
        </>
      }
    >
      <button class="button" type="button" onClick={leave}>
        {t.practice.done}
      </button>
      <button
        class="button"
        classList={{ primary: !hasMissed() }}
        type="button"
        onClick={() => void practiceStore.playOn(props.round)}
      >
        {t.practice.again}
      </button>
      <Show when={hasMissed()}>
        <button
          class="button primary"
          type="button"
          onClick={() => practiceStore.practiseMissed(props.round)}
        >
          {plural(t.practice.those, tally().missed.length)}
        </button>
      </Show>
    </RoundEnd>
  );
}

export function PracticeGame(): JSX.Element {
  const ready = useBoardReady();
  const game = useStore(practiceStore.games.$game, undefined);
  const upcoming = useStore(practiceStore.$upcoming, undefined);
  const current = createMemo(() => game() ?? upcoming());
  const deal = createMemo(() => {
    const round = current();
    return round && [round.seed, sizeOf(round.deck), round.asks].join(' ');
  });
  const faces = useFaces(() => current()?.deck);
  onMount(() => practiceStore.games.resume());
  // Each round has a screen of its own, since the next may hold another part of the deck.
  const shown = createMemo(() => {
    const its = faces();
    return ready() && its && deal() ? { faces: its } : undefined;
  });
  return (
    <Show when={shown()} keyed>
      {({ faces }) => (
        <Show when={current()}>
          {(round) => (
            <RoundScreen
              round={round()}
              unseen={!game()}
              session={practiceStore}
              faces={faces}
              title={t.practice.title}
              onLeave={leave}
            >
              <Ending round={round()} faces={faces} />
            </RoundScreen>
          )}
        </Show>
      )}
    </Show>
  );
}
