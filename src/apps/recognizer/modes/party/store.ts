// The set-up that all games on one device share, and the game that it has started.
import { atom, computed } from 'nanostores';
import { withStorageLock } from '#platform/storage/lock.ts';
import type { Saved } from '#platform/storage/saved.ts';
import { isSameGame } from '#platform/storage/under-way.ts';
import type { Call } from '#recognizer/rules/games/game.ts';
import { GAMES, type GameKind } from '#recognizer/rules/games/list.ts';
import { setupChoices, type SetupChoices } from '#recognizer/table/choices.ts';
import { tableGames, type TableGames } from '#recognizer/table/games.ts';
import { openGames, parties } from '#recognizer/table/history.ts';
import { createRoster, type Roster } from '#recognizer/table/roster.ts';
import { kindIn, seatCountFor } from './order.ts';

export const partyChoices = setupChoices('party-choices');
export const OPEN_PARTIES = openGames('open-parties');

/** Where an earlier release kept the duel's own set-up, and duels under way. */
export const duelChoices = setupChoices('duel-choices');
export const OPEN_DUELS = openGames('open-duels', 'duel');

function takeInDuels(): void {
  const duels = OPEN_DUELS.store.read().games;
  if (duels.length === 0) return;
  const outcome = OPEN_PARTIES.store.update(({ games }) => ({
    games: [...duels.filter((duel) => !games.some((game) => isSameGame(game, duel))), ...games],
  }));
  if (outcome === 'saved') OPEN_DUELS.store.update(() => ({ games: [] }));
}

export interface PartyStore extends TableGames {
  roster: Roster;
  /** Shows the set-up of a game. That is stored only with the first choice, or Start. */
  open(kind: GameKind): void;
  /** Takes up this tab's game, or the one that the address names. */
  resume(): Promise<void>;
  /** Notes what the referee of this tab's game has decided. */
  call(call: Call): void;
}

export function createPartyStore(): PartyStore {
  /** What this tab shows in place of the stored choices. Each tab keeps to its own game. */
  const $opened = atom<SetupChoices>({});
  let showsDuelChoices = false;
  const read = (): SetupChoices => ({ ...partyChoices.read(), ...$opened.get() });
  const choices: Saved<SetupChoices> = {
    ...partyChoices,
    read,
    $value: computed([partyChoices.$value, $opened], read),
    update(change) {
      const next = change(read());
      const outcome = partyChoices.update(() => next);
      $opened.set({ kind: next.kind });
      if (showsDuelChoices) duelChoices.update(() => ({}));
      showsDuelChoices = false;
      return outcome;
    },
  };
  const roster = createRoster(choices, {
    seatCount: (left) => seatCountFor(GAMES[kindIn(left)], left.seatCount),
    firstNames: () => parties.recent().findLast(({ kind }) => !GAMES[kind].referee)?.names,
  });
  const table = tableGames(OPEN_PARTIES);

  return {
    ...table,
    roster,
    open(kind) {
      const former = kind === 'duel' ? duelChoices.read() : {};
      showsDuelChoices = Object.keys(former).length > 0;
      $opened.set({ ...former, kind });
    },
    async resume() {
      if (OPEN_DUELS.store.read().games.length > 0) await withStorageLock(takeInDuels);
      table.games.resume();
    },
    call(call) {
      const game = table.games.$game.get();
      const progress = game && GAMES[game.kind].referee?.(game, call);
      if (progress) table.keepProgress({ ...progress, sitOuts: [] }, false);
    },
    start(order) {
      if (!GAMES[order.kind].referee) roster.remember(order);
      table.start(order);
    },
  };
}

/** The store that the page's islands share. */
export const partyStore = createPartyStore();
