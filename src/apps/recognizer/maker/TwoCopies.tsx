import { createMemo, createSignal, createUniqueId, For, Show, type JSX } from 'solid-js';
import { fill, plural } from '#i18n/format.ts';
import { href } from '#i18n/links.ts';
import { numberLocale, t } from '#i18n/texts.ts';
import { dropUnusedPhotos } from '#platform/photos/store.ts';
import { OwnFace, titleOf } from '#decks/any-deck.tsx';
import type { DeckCopy } from '#decks/store.ts';
import { haveSameItems, joined, listedIn, onlyIn } from '#decks/rules/copies.ts';
import { isText, type Item } from '#decks/rules/item.ts';
import { choose, type Choice } from './arrivals.ts';
import type { SaveFailure } from './kept.ts';
import { LostPhotos } from './LostPhotos.tsx';
import { ChangingNotice } from '#ui/Notice.tsx';
import './TwoCopies.css';
import { copyName, faceLabel } from './wording.ts';

interface SideProps {
  heading: string;
  copy: DeckCopy;
  other: DeckCopy;
  action: string;
  onChoose: () => void;
}

function Side(props: SideProps): JSX.Element {
  const only = createMemo(() => onlyIn(props.copy, props.other));
  const count = (): string => plural(t.maker.editor.items, listedIn(props.copy).length);
  const changed = (): string =>
    new Date(props.copy.changedAt).toLocaleString(numberLocale(), {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
  const Chip = (chip: { item: Item }): JSX.Element => (
    <li>
      <For each={chip.item.filter((face) => !isText(face))}>
        {(face) => (
          <svg
            class="drawing on-discs"
            viewBox="-50 -50 100 100"
            role="img"
            aria-label={faceLabel(face, props.copy.pictures)}
          >
            <OwnFace face={face} />
          </svg>
        )}
      </For>
      <bdi>{chip.item.filter(isText).join(' = ')}</bdi>
    </li>
  );
  return (
    <div class="one-copy">
      <div>
        <h3>{props.heading}</h3>
        <p translate="no">
          <bdi>{titleOf(props.copy)}</bdi>
        </p>
        <p class="muted" translate="no">
          {props.copy.changedAt > 0 ? `${count()} · ${changed()}` : count()}
        </p>
      </div>
      <Show when={only().length > 0} fallback={<p>{t.maker.copies.nothingMore}</p>}>
        <b translate="no">{fill(t.maker.copies.only, { n: only().length })}</b>
        <ul tabindex="0" aria-label={props.heading} translate="no">
          <For each={only()}>{(item) => <Chip item={item} />}</For>
        </ul>
      </Show>
      <LostPhotos pictures={only()} among={props.copy.pictures} areShown />
      <button class="button" type="button" onClick={() => props.onChoose()}>
        {props.action}
      </button>
    </div>
  );
}

interface Props {
  mine: DeckCopy;
  theirs: DeckCopy;
  /** The other copy is in the page's address, and not among those stored. */
  isLinked?: boolean;
  onSettled?: () => void;
}

/** How two copies of a deck differ, and the choice between them. */
export function TwoCopies(props: Props): JSX.Element {
  const title = createUniqueId();
  const [unkept, setUnkept] = createSignal<SaveFailure>();
  const canJoin = createMemo(() => {
    const { mine, theirs } = props;
    const [ours, others] = [onlyIn(mine, theirs).length > 0, onlyIn(theirs, mine).length > 0];
    const isOfUse = (ours && others) || ((ours || others) && mine.name !== theirs.name);
    return isOfUse && joined(mine, theirs) !== undefined;
  });

  function settle(choice: Choice): void {
    const { mine, theirs, isLinked, onSettled } = props;
    const outcome = choose(mine, theirs, choice);
    if (outcome !== 'saved') return void setUnkept(outcome);
    onSettled?.();
    // The editor makes the cards of the joined list, and shows any items that clash.
    if (choice === 'joined') location.assign(href('decks/edit/', { deck: mine.id }));
    else if (choice === 'mine' && isLinked) location.assign(href('decks/'));
    else void dropUnusedPhotos();
  }

  function keepBoth(): void {
    const { mine, theirs } = props;
    const isAlike = titleOf(mine) === titleOf(theirs);
    settle({ both: isAlike ? copyName(theirs) : theirs.name });
  }

  return (
    <section class="panel two-copies" aria-labelledby={title}>
      <h2 id={title} translate="no">
        {fill(t.maker.copies.title, { name: titleOf(props.mine) })}
      </h2>
      <p>{t.maker.copies[haveSameItems(props.mine, props.theirs) ? 'sameItems' : 'question']}</p>
      <div class="both-copies">
        <Side
          heading={t.maker.copies.mine}
          copy={props.mine}
          other={props.theirs}
          action={t.maker.copies.keepMine}
          onChoose={() => settle('mine')}
        />
        <Side
          heading={props.isLinked ? t.maker.copies.linked : t.maker.copies.theirs}
          copy={props.theirs}
          other={props.mine}
          action={t.maker.copies.replace}
          onChoose={() => settle('theirs')}
        />
      </div>
      <div class="row">
        <Show when={canJoin()}>
          <button class="button" type="button" onClick={() => settle('joined')}>
            {t.maker.copies.join}
          </button>
        </Show>
        <button class="button" type="button" onClick={keepBoth}>
          {t.maker.copies.keepBoth}
        </button>
      </div>
      <Show when={unkept()}>{(cause) => <ChangingNotice text={t.maker.unkept[cause()]} />}</Show>
    </section>
  );
}
