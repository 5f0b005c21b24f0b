import { atom, type ReadableAtom } from 'nanostores';
import * as z from 'zod/mini';
import { deckKey, storedKey, storedRecipe } from '#decks/fields.ts';
import { isText } from '#decks/rules/item.ts';
import { builtIn, languages, type DeckRecipe, type OwnDeck } from '#decks/rules/recipe.ts';
import { isEmoji } from '#decks/rules/words.ts';
import { copiesOf, keptDeckFor, keyOf } from '#decks/store.ts';
import { nameKey } from '#lib/name.ts';
import { digest } from '#lib/random.ts';
import { rows } from '#platform/storage/format.ts';
import { saved } from '#platform/storage/saved.ts';
import { gameList, underWay, type UnderWay } from '#platform/storage/under-way.ts';
import { keepDeck, timeAfter } from '#recognizer/maker/kept.ts';
import { playerNow } from '#recognizer/player/choices.ts';
import {
  isUnfinished,
  keptRound,
  likelyRound,
  nextRound,
  rememberOpenMiss,
  roundOfMissed,
  roundSession,
  wholeDeckOf,
  type KeptRound,
  type RoundSession,
} from '#recognizer/practice/session.ts';

export const USUAL_DECK = builtIn(4);

export const practiceChoices = saved({
  key: 'practice',
  version: 2,
  schema: z.object({
    deck: z.catch(deckKey, USUAL_DECK),
    /** The languages chosen for decks that came in links without any. */
    spoken: rows(z.object({ link: z.string(), languages })),
  }),
  codecs: { deck: storedKey },
});

export function rememberDeck(deck: DeckRecipe): void {
  const key = keyOf(deck);
  if (key && JSON.stringify(key) !== JSON.stringify(practiceChoices.read().deck))
    practiceChoices.update((now) => ({ ...now, deck: key }));
}

const MOST_SPOKEN = 100;

const linkOf = ({ sourceId, items }: OwnDeck): string =>
  sourceId ?? `${digest(JSON.stringify(items))}`;

/** The deck with the languages that were once chosen for it here. */
export function withLanguages(deck: DeckRecipe, { spoken } = practiceChoices.read()): DeckRecipe {
  if (deck.kind === 'built-in' || deck.languages) return deck;
  const chosen = spoken.find(({ link }) => link === linkOf(deck));
  return chosen ? { ...deck, languages: chosen.languages } : deck;
}

export const lacksLanguages = (deck: DeckRecipe): deck is OwnDeck =>
  deck.kind === 'own' &&
  !deck.languages &&
  deck.items.some((item) => item.some((face) => isText(face) && !isEmoji(face)));

/** A kept deck takes them itself, so that its links and files have them too. */
export function rememberLanguages(deck: OwnDeck, languages: string[]): void {
  const [kept] = copiesOf(keptDeckFor(deck.id ?? null));
  if (kept && keepDeck({ ...kept, languages, changedAt: timeAfter(kept) }, kept) === 'saved')
    return;
  practiceChoices.update((now) => ({
    ...now,
    spoken: [...now.spoken, { link: linkOf(deck), languages }].slice(-MOST_SPOKEN),
  }));
}

export interface PracticeStore extends RoundSession {
  games: UnderWay<KeptRound>;
  /** The round that Start will probably begin. Its first pair is drawn ahead, unseen. */
  $upcoming: ReadableAtom<KeptRound | undefined>;
  prepare(deck: DeckRecipe, name: string): Promise<void>;
  start(deck: DeckRecipe, name: string): Promise<void>;
  /** The same, unless this player has a round of this deck waiting. */
  startOrResume(deck: DeckRecipe, name: string): Promise<void>;
  /** After a round: the next one of its deck, or one of the items that it missed. */
  playOn(round: KeptRound): Promise<void>;
  practiseMissed(round: KeptRound): void;
  /** Ends this tab's round. */
  leave(): Promise<void>;
}

/** Rounds that were begun by a link and abandoned. Their finds are in the progress already. */
const MOST_WAITING = 10;

const identify = (deck: DeckRecipe): string =>
  deck.kind === 'own' ? (deck.id ?? linkOf(deck)) : `${deck.symbolsACard} symbols`;

export function createPracticeStore(): PracticeStore {
  const games = underWay(
    gameList('open-practice', keptRound, isUnfinished, {
      version: 2,
      storedNames: { deck: 'symbols' },
      codecs: { deck: storedRecipe },
    }),
  );
  const $upcoming = atom<KeptRound | undefined>();
  let isStarting = false;

  async function start(deck: DeckRecipe, name: string): Promise<void> {
    if (isStarting) return;
    isStarting = true;
    rememberDeck(deck);
    const round = await nextRound(deck, name).finally(() => (isStarting = false));
    void games.keep(round);
    $upcoming.set(undefined);
  }

  return {
    ...roundSession(games),
    games,
    $upcoming,
    async prepare(deck, name) {
      if (!games.$game.get()) $upcoming.set(await likelyRound(deck, name));
    },
    start,
    async startOrResume(deck, name) {
      const fits = ({ deck: its, learner }: KeptRound): boolean =>
        identify(its) === identify(deck) && nameKey(learner?.name ?? name) === nameKey(name);
      if (games.resume(fits, fits)) return;
      const oldest = games.waiting().slice(0, 1 - MOST_WAITING);
      void games.discard((round) => oldest.includes(round));
      await start(deck, name);
    },
    playOn: (round) => start(withLanguages(wholeDeckOf(round)), round.learner?.name ?? playerNow()),
    practiseMissed: (round) => void games.keep(roundOfMissed(round)),
    async leave() {
      const round = games.$game.get();
      await Promise.all([round && rememberOpenMiss(round), games.close()]);
    },
  };
}

/** The store that the page's islands share. */
export const practiceStore = createPracticeStore();
