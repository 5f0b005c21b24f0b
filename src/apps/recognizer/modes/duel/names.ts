import { fill } from '../../../../i18n/text.ts';
import type { DuelMessages } from './messages/index.ts';
import type { Duel, Side } from '../../rules/duel.ts';

export const nameOf = (t: DuelMessages, { names }: Pick<Duel, 'names'>, side: Side): string =>
  names[side] || fill(t.player, { n: side + 1 });
