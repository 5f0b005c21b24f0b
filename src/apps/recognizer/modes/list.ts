import type { Messages } from '#i18n/texts.ts';
import type { OpenRun } from '../run/open-runs.ts';

/** Where a mode's games wait. */
export type WayBack =
  /** Among the timed runs, under this `mode`. `query` names the run's field for each parameter. */
  | { runs: string; query?: Record<string, keyof OpenRun> }
  /** In the `gameList` of this key. */
  | { key: string };

/** The menu's three ways in. Every mode of this game is behind one of them, or behind Start. */
export const WAYS_IN = [
  { way: 'together', route: 'party/', tile: 'party' },
  { way: 'learn', route: 'decks/', tile: 'decks' },
  { way: 'today', route: 'daily/', tile: 'daily' },
] as const;

export type Way = (typeof WAYS_IN)[number]['way'];

type TitledSection = {
  [Name in keyof Messages]: Messages[Name] extends { title: string } ? Name : never;
}[keyof Messages];

export interface Mode {
  route: string;
  /** The section of the messages that has its `title` and, if it needs one, its `resume`. */
  section: TitledSection;
  /** Where its tile is, if it has one: with the menu's other apps, or on the page of Learn. */
  group?: 'apps' | 'learn';
  /** That tile's file in `art/tiles/`. */
  tile?: string;
  wayBack?: WayBack;
  /** For a game of several that reads a deck from its address. A deck's Play together then offers it. */
  takes?: 'any deck' | 'no photos';
}

// prettier-ignore
export const MODES: Mode[] = [
  { route: 'play/', section: 'ranked', wayBack: { runs: 'ranked', query: { cards: 'cardCount' } } },
  { route: 'play/', section: 'ranked', wayBack: { runs: 'replay', query: { cards: 'cardCount', seed: 'seed', deal: 'dealVersion' } } },
  { route: 'daily/', section: 'daily', wayBack: { runs: 'daily' } },
  { route: 'challenge/', section: 'challenge', wayBack: { runs: 'challenge', query: { c: 'modeDetail' } } },
  { route: 'drill/', section: 'drill', wayBack: { runs: 'drill', query: { of: 'modeDetail' } } },
  { route: 'party/', section: 'party', wayBack: { key: 'open-parties' }, takes: 'any deck' },
  { route: 'room/', section: 'room', wayBack: { key: 'open-rooms' }, takes: 'no photos' },
  // An earlier release's duel waits here until the page is opened.
  { route: 'duel/', section: 'party', wayBack: { key: 'open-duels' } },
  { route: 'tournament/', section: 'tournament', wayBack: { key: 'open-tournaments' }, takes: 'any deck' },
  { route: 'ladder/', section: 'ladder', wayBack: { key: 'open-ladder' } },
  { route: 'practice/', section: 'practice', wayBack: { key: 'open-practice' } },
  { route: 'clock/', section: 'clock', group: 'learn', tile: 'clock', wayBack: { runs: 'clock' } },
  { route: 'reports/', section: 'reports', group: 'learn', tile: 'reports' },
  { route: 'print/', section: 'print', group: 'learn', tile: 'print' },
  { route: 'dash/', section: 'dash', group: 'apps', tile: 'dash', wayBack: { key: 'dash:open' }, takes: 'any deck' },
  { route: 'pad/', section: 'pad', group: 'apps', tile: 'pad' },
  { route: 'pad/game/', section: 'pad', wayBack: { key: 'pad:game' } },
];
