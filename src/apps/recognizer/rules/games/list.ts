import { bigScreen } from './big-screen.ts';
import { collect, duel, firstToFind } from './first-to-target.ts';
import type { Game } from './game.ts';
import { race } from './race.ts';
import { shed } from './shed.ts';
import { teamUp } from './team-up.ts';

/** A page offers its games in this order. */
const LIST = {
  duel,
  collect,
  shed,
  'team-up': teamUp,
  'big-screen': bigScreen,
  first: firstToFind,
  race,
};

/** A game's key in the list. It is stored with every game that is played, so it never changes. */
export type GameKind = keyof typeof LIST;

export const GAMES: Record<GameKind, Game> = LIST;

const KINDS = Object.keys(LIST).filter((kind): kind is GameKind => kind in LIST);

export const kindsOn = (page: Game['page']): GameKind[] =>
  KINDS.filter((kind) => GAMES[kind].page === page);
