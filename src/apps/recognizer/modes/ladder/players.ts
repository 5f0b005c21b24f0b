import { itemAt } from '#lib/list.ts';
import { rivalLook } from '#ui/Mascot.tsx';
import { shownName } from '#recognizer/player/PlayerName.tsx';
import { levelIn } from '#recognizer/rules/ladder.ts';
import { DEFAULT_NAME } from '#recognizer/rules/run.ts';
import type { GameOrder } from '#recognizer/rules/table-game.ts';
import { rivalName } from '#recognizer/scoreboard/rivals.ts';
import type { Player } from '#recognizer/table/players.ts';

export const CLIMBER_LOOK = 0;

/** By level: a colour that sets the drawing off, and is never the climber's. */
const COLOURS = [5, 2, 4, 1, 3, 5, 2, 1];

export const rivalOn = (level: number): Player => ({
  name: rivalName(level),
  look: rivalLook(level, itemAt(COLOURS, level - 1)),
});

export const pairIn = (game: GameOrder): Player[] => [
  { name: shownName(game.names[0] || DEFAULT_NAME), look: CLIMBER_LOOK },
  rivalOn(levelIn(game)),
];
