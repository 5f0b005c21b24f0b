import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import { facesOf } from '#decks/any-deck.tsx';
import { idAt } from '#decks/rules/faces.ts';
import { fill, formatTime } from '#i18n/format.ts';
import { fullHref } from '#i18n/links.ts';
import { t } from '#i18n/texts.ts';
import { PlayerName } from '#recognizer/player/PlayerName.tsx';
import { RoundEnd } from '#recognizer/practice/RoundEnd.tsx';
import { SendLink } from '#recognizer/records/homework/SendLink.tsx';
import { RenameButton, RenameDialog } from '#recognizer/records/RenameDialog.tsx';
import { encodeHandIn, HAND_IN_MARK } from '#recognizer/rules/hand-in-code.ts';
import { roundsOf, type Homework } from '#recognizer/rules/homework.ts';
import { Dialog } from '#ui/Dialog.tsx';
import './Ending.css';
import type { HomeworkStore } from './store.ts';
import { handInOf, type Try } from './tries.ts';

interface Props {
  homework: Homework;
  store: HomeworkStore;
  try: Try;
}

function HandIn(props: { url: string; name: string; onSent: () => void }): JSX.Element {
  const [isOpen, setOpen] = createSignal(false);

  /** The page cannot tell that its code was scanned. */
  function confirm(): void {
    props.onSent();
    setOpen(false);
  }

  return (
    <>
      <button
        class="button primary"
        type="button"
        data-hand-in-link={props.url}
        onClick={() => setOpen(true)}
      >
        {t.homework.handIn}
      </button>
      <Show when={isOpen()}>
        <Dialog title={t.homework.handIn} onDismiss={() => setOpen(false)}>
          <SendLink
            url={props.url}
            label={t.homework.send}
            text={fill(t.homework.from, { name: props.name })}
            onSent={props.onSent}
          >
            <p>{t.homework.howToHandIn}</p>
          </SendLink>
          <div class="row">
            <button class="button" type="button" onClick={() => setOpen(false)}>
              {t.share.close}
            </button>
            <button class="button" type="button" onClick={confirm}>
              {t.homework.handedIn}
            </button>
          </div>
        </Dialog>
      </Show>
    </>
  );
}

/** How a try stands after a round: the way to the next one or, after the last, to hand it in. */
export function Ending(props: Props): JSX.Element {
  const [isRenaming, setRenaming] = createSignal(false);
  const rounds = createMemo(() => roundsOf(props.homework.deck.items.length, props.try.kind));
  const handIn = createMemo(() => handInOf(props.try, props.homework));
  const missed = (): string[] => props.try.missed.map(({ place }) => idAt(place));
  const asked = (): string[] => [
    ...new Set([...rounds().slice(0, props.try.roundsDone).flat().map(idAt), ...missed()]),
  ];

  const whose = (
    <div class="panel homework-whose">
      <p>
        <b>
          <PlayerName name={props.try.name} />
        </b>
        {` · ${fill(t.homework.tryNumber, { n: props.try.tryNumber })}`}
        <Show when={props.try.kind === 'clock'}>
          {' · '}
          <b translate="no" data-elapsed-ms={props.try.elapsedMs}>
            {formatTime(props.try.elapsedMs)}
          </b>
        </Show>
      </p>
      <RenameButton label={t.rename.open} onClick={() => setRenaming(true)} />
    </div>
  );

  return (
    <RoundEnd
      deck={props.homework.deck}
      faces={facesOf(props.homework.deck)}
      items={asked()}
      missed={missed()}
      standing={whose}
    >
      <button class="button" type="button" onClick={() => props.store.leave()}>
        {t.homework[handIn() ? 'back' : 'later']}
      </button>
      <Show
        when={handIn()}
        fallback={
          <button
            class="button primary"
            type="button"
            onClick={() => void props.store.start(props.try.name)}
          >
            {fill(t.homework.nextRound, { n: props.try.roundsDone + 1, total: rounds().length })}
          </button>
        }
      >
        {(done) => (
          <HandIn
            url={fullHref('reports/') + HAND_IN_MARK + encodeHandIn(done())}
            name={done().name}
            onSent={() => void props.store.noteHandedIn(props.try)}
          />
        )}
      </Show>
      <Show when={isRenaming()}>
        <RenameDialog
          title={t.rename.whose}
          name={props.try.name}
          known={[...new Set(props.store.$tries.get().map(({ name }) => name))]}
          effectOf={(name) => ({ body: fill(t.homework.renamed, { name }), yes: t.rename.save })}
          onName={(name) => void props.store.rename(props.try, name)}
          onClose={() => setRenaming(false)}
        />
      </Show>
    </RoundEnd>
  );
}
