// The deck that is being edited. Every change is saved at once.
import { atom, onMount, type ReadableAtom } from 'nanostores';
import type { SymbolNames } from '../../../../../art/messages/index.ts';
import { LOCALES, type Locale } from '../../../../../i18n/locales.ts';
import { wallNow } from '../../../../../platform/clock.ts';
import { readHistoryState, replaceHistory } from '../../../../../platform/page/address.ts';
import { writePhotos } from '../../../../../platform/photos/store.ts';
import type { WriteOutcome } from '../../../../../platform/storage/local.ts';
import { askToPersist } from '../../../../../platform/storage/persist.ts';
import { loadPhotos } from '../../../decks/own/photos.ts';
import {
  deckContent,
  keptDeckFor,
  keptDecks,
  photosOfKept,
  type DeckContent,
  type KeptDeck,
} from '../../../decks/own/store.ts';
import { outcomeOf, type Outcome } from '../../../rules/own/draft.ts';
import { isText, type Item } from '../../../rules/own/item.ts';
import { readList, writeList, type Entry } from '../../../rules/own/list.ts';
import { keepDeck, type Unkept } from '../kept.ts';
import { typedRemoval, type Removal } from './removals.ts';

export type NamesByLocale = Record<Locale, SymbolNames>;

export interface Editing {
  deck: KeptDeck;
  /** Nothing, if the list is past its limits. */
  entries?: Entry[];
  outcome: Outcome;
  /** Why storage does not hold what is on the screen. */
  unkept?: Unkept | 'deleted';
  unkeptPhotos?: { cause: Exclude<WriteOutcome, 'saved'>; count: number };
  /** The latest last. Those by button end with any other change. */
  removals: Removal[];
}

export interface Editor {
  $state: ReadableAtom<Editing>;
  /** Resolves once any new photos are stored too. */
  change(fields: Partial<DeckContent>): Promise<void>;
  /** Takes items of the outcome, or entries that it refused. */
  remove(items: readonly Item[]): void;
  undo(): void;
}

function workOut(deck: KeptDeck, names: NamesByLocale): Editing {
  const entries = readList(deck.words);
  const outcome = outcomeOf({
    entries: entries ?? [],
    pictures: deck.pictures,
    symbolsACard: deck.symbolsACard,
    symbolNames: deck.namesIn && names[deck.namesIn],
    namesOf: (symbol) => LOCALES.map((locale) => names[locale][symbol]),
  });
  const isPlayable = entries && outcome.items.length > 0 && outcome.clashes.length === 0;
  const items = isPlayable ? outcome.inPlay : [];
  return { deck: { ...deck, items }, entries, outcome, removals: [] };
}

export function createEditor(id: string, names: NamesByLocale): Editor {
  const stored = keptDeckFor(id);
  // The history entry holds what storage would not take, so that a reload loses nothing.
  const rescued = deckContent.safeParse(readHistoryState()).data;
  const opening = { id, changedAt: 0, ...deckContent.parse({}), ...stored, ...rescued };
  const $state = atom(workOut(opening, names));
  /** When the copy in storage was changed, as far as this tab knows. */
  let seenAt = stored?.changedAt;
  let isWriting = false;
  let storedPhotos = stored ? photosOfKept(stored) : [];

  async function storePhotos(deck: KeptDeck): Promise<void> {
    storedPhotos = storedPhotos.filter((photo) => photosOfKept(deck).includes(photo));
    const fresh = photosOfKept(deck).filter((photo) => !storedPhotos.includes(photo));
    const cause = await writePhotos(await loadPhotos(fresh));
    if (cause === 'saved') storedPhotos.push(...fresh);
    const unkeptPhotos = cause === 'saved' ? undefined : { cause, count: fresh.length };
    if (unkeptPhotos || $state.get().unkeptPhotos) $state.set({ ...$state.get(), unkeptPhotos });
  }

  async function save(changed: KeptDeck, removals: Removal[] = []): Promise<void> {
    // Always later than before, so that a clock set back cannot make an old copy win an import.
    const changedAt = Math.max(wallNow(), $state.get().deck.changedAt + 1);
    const next = workOut({ ...changed, changedAt }, names);
    if (seenAt === undefined) askToPersist();
    $state.set({ ...$state.get(), ...next, removals });
    isWriting = true;
    const outcome = keepDeck(next.deck);
    isWriting = false;
    seenAt = keptDeckFor(id)?.changedAt;
    const unkept = outcome === 'saved' ? undefined : outcome;
    if (unkept || readHistoryState()) replaceHistory(unkept ? next.deck : null);
    $state.set({ ...$state.get(), unkept });
    if (!unkept) await storePhotos(next.deck);
  }

  function followOtherTabs(): void {
    const theirs = keptDeckFor(id);
    if (isWriting || theirs?.changedAt === seenAt) return;
    seenAt = theirs?.changedAt;
    storedPhotos = theirs ? photosOfKept(theirs) : [];
    $state.set(theirs ? workOut(theirs, names) : { ...$state.get(), unkept: 'deleted' });
  }

  onMount($state, () => keptDecks.$value.listen(followOtherTabs));
  const isStale = JSON.stringify($state.get().deck.items) !== JSON.stringify(opening.items);
  if (rescued || isStale) void save(opening);

  return {
    $state,
    change(fields) {
      const { deck, removals } = $state.get();
      const changed = { ...deck, ...fields };
      return save(changed, typedRemoval(deck, changed, removals.at(-1)));
    },
    remove(items) {
      const { deck, entries = [], removals } = $state.get();
      const pictures = deck.pictures.filter(([face]) => !items.some((item) => item[0] === face));
      const left = entries.filter((entry) => !items.includes(entry));
      const words = items.some((item) => isText(item[0])) ? writeList(left) : deck.words;
      void save({ ...deck, pictures, words }, [...removals, { items, before: deck }]);
    },
    undo() {
      const { removals } = $state.get();
      const last = removals.at(-1);
      if (last) void save(last.before, removals.slice(0, -1));
    },
  };
}
