// The characters whom the computer plays, and how far a player has come against them.
import { RIVALS } from '#art/catalogue.ts';
import { itemAt } from '#lib/list.ts';

type Rival = (typeof RIVALS)[number];

export const TOP_LEVEL = RIVALS.length;
export const LEVELS = RIVALS.map((_, index) => index + 1);

export const rivalAt = (level: number): Rival => itemAt(RIVALS, level - 1);

/** Whom to play after beating a level. Whoever has beaten them all stays at the top. */
export const levelAfter = (beaten: number): number => Math.min(beaten + 1, TOP_LEVEL);
