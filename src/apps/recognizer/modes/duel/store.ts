import { atom, type ReadableAtom } from 'nanostores';
import { wallNow } from '../../../../platform/clock.ts';
import { freshSeed } from '../../../../platform/seed.ts';
import { withStorageLock } from '../../../../platform/storage/lock.ts';
import { askToPersist } from '../../../../platform/storage/persist.ts';
import { gameList, underWay, type UnderWay } from '../../../../platform/storage/under-way.ts';
import { STORED_NAMES } from '../../fields.ts';
import { DEAL_VERSION } from '../../rules/deal.ts';
import {
  dealFor,
  settle,
  SIDES,
  SIT_OUT_MS,
  winnerOf,
  type Claim,
  type Duel,
  type Side,
} from '../../rules/duel.ts';
import type { Press, Verdict } from '../../rules/press.ts';
import { duels, duelSchema, withDuels } from './history.ts';

/** Touches from one instant reach the page one by one, and not always in order. */
const GATHER_MS = 30;
/** The slower player's finger is still on its way when the new card comes. */
const GRACE_MS = 350;

export interface DuelStore {
  games: UnderWay<Duel>;
  /** Which sides are sitting out after a wrong press. */
  $out: ReadableAtom<readonly Side[]>;
  start(names: Duel['names'], target: Duel['target']): void;
  press(press: Press): Verdict | undefined;
}

const isUndecided = (duel: Duel): boolean => winnerOf(duel) === undefined;

export function createDuelStore(): DuelStore {
  const games = underWay(
    gameList('open-duels', duelSchema, isUndecided, { storedNames: STORED_NAMES }),
  );
  const $out = atom<readonly Side[]>([]);
  let claims: Claim[] = [];
  let claimedAt = -Infinity;

  function award(): void {
    const before = games.$game.get();
    const duel = before && settle(before, claims);
    claims = [];
    if (!duel) return;
    void games.keep(duel);
    if (isUndecided(duel)) return;
    askToPersist();
    void withStorageLock(() =>
      duels.update((value) => ({ duels: withDuels(value.duels, [duel]) })),
    );
  }

  function claim(side: Side, at: number): Verdict {
    if (claims.push({ side, at }) === 1) setTimeout(award, GATHER_MS);
    claimedAt = at;
    return 'match';
  }

  function sitOut(side: Side): Verdict | undefined {
    if (claims.some((made) => made.side === side)) return undefined;
    $out.set([...$out.get(), side]);
    setTimeout(() => $out.set($out.get().filter((other) => other !== side)), SIT_OUT_MS);
    return 'wrong';
  }

  return {
    games,
    $out,
    start(names, target) {
      void games.keep({
        names,
        target,
        seed: freshSeed(),
        dealVersion: DEAL_VERSION,
        startedAt: wallNow(),
        points: [],
      });
    },
    press({ seat, symbol, at }) {
      const [duel, side] = [games.$game.get(), SIDES[seat]];
      if (!duel || side === undefined || !isUndecided(duel) || $out.get().includes(side))
        return undefined;
      if (claims.length === 0 && at - claimedAt < GRACE_MS) return undefined;
      return symbol === dealFor(duel).answers[duel.points.length] ? claim(side, at) : sitOut(side);
    },
  };
}

/** The store that the page's islands share. */
export const duelStore = createDuelStore();
