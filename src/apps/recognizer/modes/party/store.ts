// A game under way, from its set-up into the history.
import { computed, type ReadableAtom } from 'nanostores';
import { t, type Messages } from '#i18n/texts.ts';
import { wallNow } from '#platform/clock.ts';
import { freshSeed } from '#platform/random.ts';
import { withStorageLock } from '#platform/storage/lock.ts';
import { askToPersist } from '#platform/storage/local.ts';
import { underWay, type UnderWay } from '#platform/storage/under-way.ts';
import { deckForGame } from '#decks/next-game.ts';
import { DEAL_VERSION } from '#recognizer/rules/deal.ts';
import { itemAt } from '#lib/list.ts';
import { GAMES, kindsOn, type GameKind } from '#recognizer/rules/games/list.ts';
import {
  mostPoints,
  playedOf,
  termsOf,
  type GameOrder,
  type Played,
  type TableGame,
} from '#recognizer/rules/table-game.ts';
import type { SetupChoices } from '#recognizer/table/choices.ts';
import { createRoster, type Roster } from '#recognizer/table/roster.ts';
import type { OnProgress } from '#recognizer/table/session.ts';
import { PAGES, parties, type Page } from './history.ts';

export const textsOf = (page: Page): Messages[Page] => (page === 'duel' ? t.duel : t.party);

export interface PartyStore {
  /** The games that the page offers. */
  kinds: GameKind[];
  /** The one that a set-up was left with, or else the first. */
  kindIn(choices: SetupChoices): GameKind;
  roster: Roster;
  games: UnderWay<TableGame>;
  /** The latest finished games of this page, oldest first. */
  $played: ReadableAtom<Played[]>;
  start(order: GameOrder & { kind: GameKind }): void;
  keepProgress: OnProgress;
}

export function createPartyStore(page: Page): PartyStore {
  const { open, choices } = PAGES[page];
  const kinds = kindsOn(page);
  const kindIn = (left: SetupChoices): GameKind =>
    kinds.find((kind) => kind === left.kind) ?? itemAt(kinds, 0);
  const games = underWay(open);
  const ofPage = (all: Played[]): Played[] => all.filter((game) => kinds.includes(game.kind));
  const roster = createRoster(choices, {
    seatCount(left) {
      const { seatCounts } = GAMES[kindIn(left)];
      return seatCounts.find((n) => n === left.seatCount) ?? seatCounts[0];
    },
    firstNames: () => ofPage(parties.recent()).at(-1)?.names,
  });

  return {
    kinds,
    kindIn,
    roster,
    games,
    $played: computed(parties.$recent, ofPage),
    start(order) {
      const { kind, names, waits, deck: chosen, target } = order;
      const answers = mostPoints(names.length, target);
      const deck = deckForGame(chosen, { answers, hasMiddle: GAMES[kind].hasMiddle });
      roster.remember({ names, waits });
      const fresh = { seed: freshSeed(), dealVersion: DEAL_VERSION, startedAt: wallNow() };
      const ordered = { kind, names, waits, deck, target, ...termsOf(order) };
      void games.keep({ ...ordered, ...fresh, points: [], sitOuts: [] });
    },
    keepProgress(progress, isLeaving) {
      const before = games.$game.get();
      if (!before) return;
      const game = { ...before, ...progress };
      if (isLeaving) games.keepNow(game);
      else void games.keep(game);
      if (open.isWaiting(game)) return;
      askToPersist();
      void withStorageLock(() => parties.keep(playedOf(game)));
    },
  };
}

/** The stores that each page's islands share. */
export const STORES = { duel: createPartyStore('duel'), party: createPartyStore('party') };
