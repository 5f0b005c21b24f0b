import type { Messages } from '#i18n/texts.ts';
import type { OpenRun } from '../run/open-runs.ts';

/** Where a mode's games wait. */
export type WayBack =
  /** Among the timed runs, under this `mode`. `query` names the run's field for each parameter. */
  | { runs: string; query?: Record<string, keyof OpenRun> }
  /** In the `gameList` of this key. */
  | { key: string };

export const GROUPS = ['together', 'cards', 'others'] as const;
export type Group = (typeof GROUPS)[number];

type TitledSection = {
  [Name in keyof Messages]: Messages[Name] extends { title: string } ? Name : never;
}[keyof Messages];

export interface Mode {
  route: string;
  /** The section of the messages that has its `title` and, if it needs one, its `resume`. */
  section: TitledSection;
  /** Its place in the menu, if it has one. */
  group?: Group;
  /** The file in `art/tiles/` that makes it a tile. Without one it is a link under its group's tiles. */
  tile?: string;
  wayBack?: WayBack;
  /** For a game of several that reads a deck from its address. A deck's Play together then offers it. */
  takes?: 'any deck' | 'no photos';
}

// prettier-ignore
export const MODES: Mode[] = [
  { route: 'play/', section: 'ranked', wayBack: { runs: 'ranked', query: { cards: 'cardCount' } } },
  { route: 'play/', section: 'ranked', wayBack: { runs: 'replay', query: { cards: 'cardCount', seed: 'seed', deal: 'dealVersion' } } },
  { route: 'daily/', section: 'daily', group: 'cards', tile: 'daily', wayBack: { runs: 'daily' } },
  { route: 'challenge/', section: 'challenge', wayBack: { runs: 'challenge', query: { c: 'modeDetail' } } },
  { route: 'drill/', section: 'drill', wayBack: { runs: 'drill', query: { of: 'modeDetail' } } },
  { route: 'party/', section: 'party', group: 'together', tile: 'party', wayBack: { key: 'open-parties' }, takes: 'any deck' },
  { route: 'room/', section: 'room', group: 'together', tile: 'room', wayBack: { key: 'open-rooms' }, takes: 'no photos' },
  { route: 'duel/', section: 'duel', group: 'together', wayBack: { key: 'open-duels' }, takes: 'any deck' },
  { route: 'tournament/', section: 'tournament', group: 'together', wayBack: { key: 'open-tournaments' }, takes: 'any deck' },
  { route: 'reports/', section: 'reports', group: 'together' },
  { route: 'decks/', section: 'maker', group: 'cards', tile: 'decks' },
  { route: 'practice/', section: 'practice', group: 'cards', wayBack: { key: 'open-practice' } },
  { route: 'clock/', section: 'clock', group: 'cards', wayBack: { runs: 'clock' } },
  { route: 'dash/', section: 'dash', group: 'others', tile: 'dash', wayBack: { key: 'dash:open' }, takes: 'any deck' },
  { route: 'pad/', section: 'pad', group: 'others', tile: 'pad' },
  { route: 'pad/game/', section: 'pad', wayBack: { key: 'pad:game' } },
  { route: 'print/', section: 'print', group: 'cards' },
];
