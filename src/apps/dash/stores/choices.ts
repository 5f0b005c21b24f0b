import * as z from 'zod/mini';
import { deckKey, storedKey } from '#decks/fields.ts';
import { saved } from '#platform/storage/saved.ts';
import { MODES } from '../rules/levels.ts';
import { PAIR_COUNTS, PLAYER_COUNTS } from '../rules/turns.ts';
import { initials, names } from './fields.ts';

/** What the start window offers. Take turns is Classic's cards without its clock. */
export const WAYS = [...MODES, 'turns'] as const;
export type Way = (typeof WAYS)[number];

const onceChosen = <T>(field: z.ZodMiniType<T>) => z.catch(z.optional(field), undefined);

const schema = z.object({
  mode: onceChosen(z.enum(WAYS)),
  initials,
  deck: onceChosen(deckKey),
  playerCount: onceChosen(z.literal(PLAYER_COUNTS)),
  names: onceChosen(names),
  pairs: onceChosen(z.literal(PAIR_COUNTS)),
});

/** What the player chose last time. */
export const choices = saved({
  key: 'dash:choices',
  version: 2,
  schema,
  codecs: { deck: storedKey },
  // Version 1 had only the mode and the initials.
  upgrade: (fields) => fields,
  merge: (mine, theirs) => ({
    mode: mine.mode ?? theirs.mode,
    initials: mine.initials || theirs.initials,
    deck: mine.deck ?? theirs.deck,
    playerCount: mine.playerCount ?? theirs.playerCount,
    names: mine.names ?? theirs.names,
    pairs: mine.pairs ?? theirs.pairs,
  }),
});

export function choose(choice: Partial<z.infer<typeof schema>>): void {
  choices.update((now) => ({ ...now, ...choice }));
}

export function rename(seat: number, name: string): void {
  const before = choices.read().names ?? [];
  choose({ names: PLAYER_COUNTS.map((_, at) => (at === seat ? name : (before[at] ?? ''))) });
}
