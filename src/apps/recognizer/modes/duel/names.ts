import { fill } from '../../../../i18n/text.ts';
import type { Messages } from '../../messages/index.ts';
import type { Duel, Side } from '../../rules/duel.ts';

export const nameOf = (t: Messages['duel'], { names }: Pick<Duel, 'names'>, side: Side): string =>
  names[side] || fill(t.player, { n: side + 1 });
