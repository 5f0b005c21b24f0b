// The duel on this page. The tab keeps it through a reload.
import { atom } from 'nanostores';
import * as z from 'zod/mini';
import { wallNow } from '../../../../platform/clock.ts';
import { readHistoryState, replaceHistory } from '../../../../platform/page/address.ts';
import { askToPersist } from '../../../../platform/storage/persist.ts';
import { freshSeed } from '../../../../platform/seed.ts';
import { DEAL_VERSION } from '../../rules/deal.ts';
import {
  settle,
  SIT_OUT_MS,
  winnerOf,
  type Claim,
  type Duel,
  type Side,
} from '../../rules/duel.ts';
import { duels, duelSchema, withDuels } from './history.ts';

/** Touches from one instant reach the page one by one, and not always in order. */
const GATHER_MS = 30;
/** The slower player's finger is still on its way when the new card comes. */
const GRACE_MS = 350;

export const $duel = atom<Duel | undefined>();

/** Which sides are sitting out after a wrong press. */
export const $out = atom<readonly Side[]>([]);

let claims: Claim[] = [];
let claimedAt = -Infinity;

function show(duel: Duel | undefined): void {
  replaceHistory(duel ?? null);
  $duel.set(duel);
}

export function startDuel(names: Duel['names'], target: Duel['target']): void {
  show({ names, target, seed: freshSeed(), deal: DEAL_VERSION, startedAt: wallNow(), points: [] });
}

export function resumeDuel(): void {
  const duel = z.safeParse(duelSchema, readHistoryState()).data;
  if (duel && duel.points.length < 2 * duel.target) $duel.set(duel);
}

export const leaveDuel = (): void => show(undefined);

function award(): void {
  const before = $duel.get();
  const duel = before && settle(before, claims);
  claims = [];
  if (duel && winnerOf(duel) !== undefined) {
    askToPersist();
    duels.update((value) => ({ duels: withDuels(value.duels, [duel]) }));
  }
  show(duel);
}

/** Takes a player's press, made at `at` on the steady clock. Says whether it counted. */
export function pressInDuel(side: Side, isRight: boolean, at: number): boolean {
  const duel = $duel.get();
  if (!duel || winnerOf(duel) !== undefined || $out.get().includes(side)) return false;
  if (claims.length === 0 && at - claimedAt < GRACE_MS) return false;
  if (isRight) {
    if (claims.push({ side, at }) === 1) setTimeout(award, GATHER_MS);
    claimedAt = at;
  } else {
    if (claims.some((claim) => claim.side === side)) return false;
    $out.set([...$out.get(), side]);
    setTimeout(() => $out.set($out.get().filter((other) => other !== side)), SIT_OUT_MS);
  }
  return true;
}
