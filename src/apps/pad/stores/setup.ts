import * as z from 'zod/mini';
import { uniqueBy } from '#lib/list.ts';
import { nameKey } from '#lib/name.ts';
import { wallNow } from '#platform/clock.ts';
import { rows, seed } from '#platform/storage/format.ts';
import { saved } from '#platform/storage/saved.ts';
import { freshSeed } from '#platform/random.ts';
import { KIND_NAMES, kindKey, kindOf, largestHand, READY_MADE } from '../rules/kind.ts';
import type { Kind, KindName } from '../rules/kind.ts';
import { PLAIN_RULES, rematchOf, type Rules, type Sheet, type Start } from '../rules/table.ts';
import { FEWEST_PLAYERS, MOST_PLAYERS, type Player } from '../rules/players.ts';
import { isUnfinished, SETUP_STEPS, type Setup } from '../rules/setup.ts';
import { kindWith, player, rules, time } from './fields.ts';
import { readGames, readRecent } from './games.ts';
import { upgradeSetup } from './version-1.ts';

const seatable = (players: Player[]): Player[] =>
  uniqueBy(players, ({ name }) => nameKey(name)).slice(0, MOST_PLAYERS);

export const savedSetup = saved<Setup>({
  key: 'pad:setup',
  version: 3,
  schema: z.object({
    players: rows(player).check(z.overwrite(seatable)),
    rules: z.optional(rules),
    kind: z.catch(z.optional(z.enum(KIND_NAMES)), undefined),
    own: z.optional(kindWith(() => z.number())),
    seed: z.catch(seed, 0),
    step: z.catch(z.literal(SETUP_STEPS), 1),
    changedAt: time,
  }),
  upgrade: (fields, from) => (from > 1 ? fields : upgradeSetup(fields)),
  merge: (mine, theirs) => (mine.players.length > 0 ? mine : theirs),
});

export function clearSetup(): void {
  savedSetup.update(() => savedSetup.empty);
}

export function dropStaleSetup(): void {
  const setup = savedSetup.read();
  if (setup.players.length > 0 && !isUnfinished(setup, wallNow())) clearSetup();
}

export function changeSetup(change: (setup: Setup) => Partial<Setup>): void {
  savedSetup.update((setup) => ({
    ...setup,
    ...change(setup),
    seed: setup.seed || freshSeed(),
    changedAt: wallNow(),
  }));
}

const begunLastFirst = (): Sheet[] =>
  [...readGames(), ...readRecent()].sort((a, b) => b.startedAt - a.startedAt);

/** A length belongs to one game, so another game starts with all its rounds. */
function rulesAfter(last: Sheet | undefined, kind: Kind): Rules {
  if (!last) return PLAIN_RULES;
  const { rules } = rematchOf(last);
  const isSameGame = kindKey(kindOf(last)) === kindKey(kind);
  return isSameGame ? rules : { ...rules, everySecond: false, stopAfter: 0 };
}

/** The game that a set-up would start. What it has not chosen is as in the game begun last. */
export function startOf({ players, rules, kind: name, own }: Setup): Start {
  const [last] = begunLastFirst();
  const chosen = name === 'own' ? own : name && READY_MADE[name];
  const kind = chosen ?? kindOf(last ?? {});
  return {
    players,
    rules: rules ?? rulesAfter(last, kind),
    kind: kind.name === 'sixty' ? undefined : kind,
  };
}

export function changeRules(change: Partial<Rules>): void {
  changeSetup((setup) => ({ rules: { ...startOf(setup).rules, ...change } }));
}

/** The table's own game as it was left. Its first one begins as a copy of the game on show. */
function ownIn(setup: Setup): Kind {
  const played = begunLastFirst().find(({ kind }) => kind?.name === 'own')?.kind;
  const shown = kindOf(startOf(setup));
  const players = Math.max(FEWEST_PLAYERS, setup.players.length);
  const largest = shown.largest && largestHand(shown, players);
  return setup.own ?? played ?? { ...shown, name: 'own', largest };
}

export function chooseKind(kind: KindName): void {
  changeSetup((setup) => ({ kind, own: kind === 'own' ? ownIn(setup) : setup.own }));
}

export function changeOwn(change: Partial<Kind>): void {
  changeSetup((setup) => ({ kind: 'own', own: { ...ownIn(setup), ...change } }));
}
