import { seeded, shuffled } from '#lib/random.ts';
import { flawOf, kindOf, type Kind, type KindName } from './kind.ts';
import { FEWEST_PLAYERS, type Player } from './players.ts';
import type { Rules, Start } from './table.ts';

export const SETUP_STEPS = [1, 2, 3] as const;
export type SetupStep = (typeof SETUP_STEPS)[number];

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

const WITTY_ROLES = [
  'snacks',
  'bluff',
  'shuffle',
  'luck',
  'rules',
  'count',
  'drinks',
  'plot',
  'sigh',
  'music',
] as const;

type Role = 'dealer' | 'first' | (typeof WITTY_ROLES)[number];

export interface Setup {
  players: Player[];
  /** Absent until one is chosen: they are then as last time. */
  rules?: Rules;
  /** Absent until one is chosen, like the rules. */
  kind?: KindName;
  /** The table's own game as it is typed, flaws and all. It stays while another is chosen. */
  own?: Kind;
  /** Decides the roles. */
  seed: number;
  /** The step last shown, for Continue game setup. */
  step: SetupStep;
  changedAt: number;
}

export function isUnfinished({ players, changedAt }: Setup, now: number): boolean {
  return players.length > 0 && now - changedAt < KEPT_MS;
}

/** The step that an address asks for, or the first if that is no step or is out of reach. */
export function reachableStep(asked: string | null, start: Start): SetupStep {
  const count = start.players.length;
  if (count < FEWEST_PLAYERS || flawOf(kindOf(start), count)) return 1;
  return SETUP_STEPS.find((step) => String(step) === asked) ?? 1;
}

/** A role for each seat, and some to spare. */
export function rolesOf(seed: number): Role[] {
  return ['dealer', 'first', ...shuffled(WITTY_ROLES, seeded(seed))];
}
