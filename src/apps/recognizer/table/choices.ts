// How each set-up was last left, and who has what help.
import * as z from 'zod/mini';
import { uniqueBy } from '#lib/list.ts';
import { nameKey } from '#lib/name.ts';
import { wallNow } from '#platform/clock.ts';
import { rows, timestamp, wholeNumber } from '#platform/storage/format.ts';
import { saved, type Saved } from '#platform/storage/saved.ts';
import { deckKey, storedKey } from '#decks/fields.ts';
import { keyOf } from '#decks/store.ts';
import type { DeckRecipe } from '#decks/rules/recipe.ts';
import { FORMATS } from '../rules/tournament.ts';
import { MOST_SEATS, name, seatTerms, shown, TABLE_KINDS, target, wait } from './fields.ts';

/** How many of the latest games a set-up lists. */
export const RECENT_SHOWN = 5;

/** What has not been chosen is left out, so that an import can fill it in. */
const chosen = <T>(field: z.ZodMiniType<T>): z.ZodMiniType<T | undefined> =>
  z.catch(z.optional(field), undefined);

const pileShare = z.number().check(z.minimum(0));

const schema = z.object({
  names: chosen(z.array(name)),
  /** By seat. This and `shown` hold the help that does not go by a name, or not yet. */
  waits: chosen(z.array(z.catch(wait, 0))),
  ...seatTerms,
  /** By seat, like `waits`. A set-up's `piles` are only the computer's. */
  pileShares: chosen(z.array(z.catch(pileShare, 0))),
  seatCount: chosen(wholeNumber(MOST_SEATS, 1)),
  /** The names of teams, which are kept apart from those of players. */
  teams: chosen(z.array(name)),
  teamCount: chosen(wholeNumber(MOST_SEATS, 1)),
  kind: chosen(z.literal(TABLE_KINDS)),
  format: chosen(z.literal(FORMATS)),
  deck: chosen(deckKey),
  target: chosen(target),
});

export type SetupChoices = Partial<z.infer<typeof schema>>;

/** Version 1 had no easier cards, computers, piles or teams. */
export const setupChoices = (key: string): Saved<SetupChoices> =>
  saved<SetupChoices>({ key, version: 2, schema, codecs: { deck: storedKey } });

/** A deck that came in a link is not remembered. */
export const deckChoice = (deck: DeckRecipe): SetupChoices =>
  keyOf(deck) ? { deck: keyOf(deck) } : {};

const distinct = (names: readonly string[]): string[] => uniqueBy(names.filter(Boolean), nameKey);

/** Who has sat at any table, the latest first. */
export const seated = saved({
  key: 'seated',
  version: 1,
  schema: z.object({ names: chosen(z.array(name)) }),
  merge: ({ names: mine = [] }, { names: theirs = [] }) => ({
    names: distinct([...mine, ...theirs]),
  }),
});

export function rememberNames(latest: readonly string[]): void {
  seated.update(({ names = [] }) => ({ names: distinct([...latest, ...names]) }));
}

/** What evens a game out for one player. */
export interface Help {
  /** In seconds. */
  wait: number;
  /** The symbols on an easier card, or 0 for a whole one. */
  shown: number;
  /** A pile's cards divided by the game's length, so that it suits any length. 0 or none is the usual pile. */
  pileShare?: number;
}

/** A card that shows as many symbols as the deck's is no easier card. */
export const shownWithin = (size: number, count: number): number => (count < size ? count : 0);

const helpRow = z.object({
  name,
  seconds: wait,
  shown: chosen(shown),
  pileShare: chosen(pileShare),
  changedAt: z.catch(timestamp, 0),
});

type HelpRow = z.infer<typeof helpRow>;

/** The latest help of each name, the latest first. */
function joined(mine: HelpRow[], theirs: HelpRow[]): HelpRow[] {
  const all = [...mine, ...theirs].sort((a, b) => b.changedAt - a.changedAt);
  return uniqueBy(all, (each) => nameKey(each.name));
}

/** Version 1 had no `shown` or `pileShare`. */
export const namedHelp = saved({
  key: 'waits',
  version: 2,
  schema: z.object({ waits: rows(helpRow) }),
  merge: (mine, theirs) => ({ waits: joined(mine.waits, theirs.waits) }),
});

export function helpFor(player: string, stored = namedHelp.read()): Help {
  const row = stored.waits.find((each) => nameKey(each.name) === nameKey(player));
  return { wait: row?.seconds ?? 0, shown: row?.shown ?? 0, pileShare: row?.pileShare };
}

export function rememberHelp(player: string, help: Help): void {
  const before = helpFor(player);
  const pileShare = help.pileShare || undefined;
  if (before.wait === help.wait && before.shown === help.shown && before.pileShare === pileShare)
    return;
  const row = {
    name: player,
    seconds: help.wait,
    shown: help.shown,
    pileShare,
    changedAt: wallNow(),
  };
  namedHelp.update(({ waits }) => {
    const others = waits.filter((each) => nameKey(each.name) !== nameKey(player));
    return { waits: joined([row], others) };
  });
}

/** A new name gets the old one's help, unless it has some of its own. */
export function renameHelp(old: string, player: string): void {
  if (!Object.values(helpFor(player)).some(Boolean)) rememberHelp(player, helpFor(old));
}
