// How each set-up was last left, and who waits how long.
import * as z from 'zod/mini';
import { uniqueBy } from '../../../lib/list.ts';
import { nameKey } from '../../../lib/name.ts';
import { wallNow } from '../../../platform/clock.ts';
import { rows, timestamp } from '../../../platform/storage/format.ts';
import { saved, type Saved } from '../../../platform/storage/saved.ts';
import { deckKey } from '../decks/fields.ts';
import { keyOf } from '../decks/own/store.ts';
import type { DeckRecipe } from '../rules/own/recipe.ts';
import { SEAT_COUNTS } from '../rules/table-game.ts';
import { FORMATS } from '../rules/tournament.ts';
import { name, target, wait } from './fields.ts';

const MOST_NAMES_KEPT = 200;

/** What has not been chosen is left out, so that an import can fill it in. */
const chosen = <T>(field: z.ZodMiniType<T>): z.ZodMiniType<T | undefined> =>
  z.catch(z.optional(field), undefined);

const schema = z.object({
  names: chosen(z.array(name)),
  /** By seat, for players whose wait cannot go by their name. */
  waits: chosen(z.array(z.catch(wait, 0))),
  seatCount: chosen(z.literal(SEAT_COUNTS)),
  format: chosen(z.literal(FORMATS)),
  deck: chosen(deckKey),
  target: chosen(target),
});

export type SetupChoices = Partial<z.infer<typeof schema>>;

export const setupChoices = (key: string): Saved<SetupChoices> =>
  saved<SetupChoices>({ key, version: 1, schema });

/** A deck that came in a link is not remembered. */
export const deckChoice = (deck: DeckRecipe): SetupChoices =>
  keyOf(deck) ? { deck: keyOf(deck) } : {};

/** Who has sat at any table, the latest first. */
export const seated = saved({
  key: 'seated',
  version: 1,
  schema: z.object({ names: chosen(z.array(name)) }),
});

export function rememberNames(latest: readonly string[]): void {
  seated.update(({ names = [] }) => ({
    names: uniqueBy([...latest, ...names].filter(Boolean), nameKey).slice(0, MOST_NAMES_KEPT),
  }));
}

const namedWait = z.object({ name, seconds: wait, changedAt: z.catch(timestamp, 0) });

type NamedWait = z.infer<typeof namedWait>;

/** The latest wait of each name, the latest first. */
function joined(mine: NamedWait[], theirs: NamedWait[]): NamedWait[] {
  const all = [...mine, ...theirs].sort((a, b) => b.changedAt - a.changedAt);
  return uniqueBy(all, (each) => nameKey(each.name)).slice(0, MOST_NAMES_KEPT);
}

export const namedWaits = saved({
  key: 'waits',
  version: 1,
  schema: z.object({ waits: rows(namedWait) }),
  merge: (mine, theirs) => ({ waits: joined(mine.waits, theirs.waits) }),
});

export function waitFor({ waits }: { waits: NamedWait[] }, player: string): number {
  return waits.find((each) => nameKey(each.name) === nameKey(player))?.seconds ?? 0;
}

export function rememberWait(player: string, seconds: number): void {
  if (waitFor(namedWaits.read(), player) === seconds) return;
  namedWaits.update(({ waits }) => {
    const others = waits.filter((each) => nameKey(each.name) !== nameKey(player));
    return { waits: joined([{ name: player, seconds, changedAt: wallNow() }], others) };
  });
}

/** The name by which a seat's wait is remembered. The second of two namesakes has none. */
export function waitNameOf(names: readonly string[], seat: number): string {
  const own = names[seat] ?? '';
  return names.findIndex((other) => nameKey(other) === nameKey(own)) === seat ? own : '';
}

/** Remembers waits by name where it can, and else by seat. */
export function rememberWaits(
  choices: Saved<SetupChoices>,
  names: readonly string[],
  waits: readonly number[],
): void {
  const bySeat = waits.map((seconds, seat) => {
    const player = waitNameOf(names, seat);
    if (player) rememberWait(player, seconds);
    return player ? 0 : seconds;
  });
  choices.update((now) => ({ ...now, waits: bySeat }));
}
