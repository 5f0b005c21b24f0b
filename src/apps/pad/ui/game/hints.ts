import { plural } from '../../../../i18n/text.ts';
import { itemAt } from '../../../../lib/list.ts';
import type { Texts } from '../../messages/texts.ts';
import { spotOf, type Game } from '../../rules/game.ts';
import { barredGuess, bendsRule, canGoOn, isLastGuess } from '../../rules/moves.ts';
import { missingTricks, surplusOf } from '../../rules/round.ts';
import { dealerOf, guessOrder } from '../../rules/table.ts';
import type { Hint } from '../Frame.tsx';

/** What the footer says at a game's spot: above all, what stands in the way. */
export function hintFor({ locale, t }: Texts, game: Game): Hint | undefined {
  const { stage, table, round } = spotOf(game);
  const nameOf = (player: number): string => itemAt(game.players, player).name;
  const missing = missingTricks(round, table);

  if (stage === 'final') return undefined;
  if (stage === 'deal')
    return { message: t.game.first, name: nameOf(itemAt(guessOrder(table), 0)) };
  if (stage === 'results' && !canGoOn(game)) {
    const message = missing > 0 ? t.game.missing : t.game.tooMany;
    return { message: plural(locale, message, Math.abs(missing)), tone: 'bad' };
  }
  if (bendsRule(game)) return { message: t.game.bent };
  if (stage === 'results')
    return { message: missing ? t.game.toNobody : t.game.addsUp, tone: 'good' };
  if (stage === 'play') {
    const surplus = surplusOf(round, table);
    if (surplus === 0) return { message: t.game.evenHint };
    return { message: surplus > 0 ? t.game.overHint : t.game.underHint };
  }

  if (game.correction) return { message: '' };
  if (!isLastGuess(game)) return { message: t.game.howMany, tone: 'idle' };
  const barred = barredGuess(game);
  if (barred === undefined) return { message: t.game.anything };
  const tone = canGoOn(game) ? undefined : 'bad';
  return { message: t.game.forbidden, name: nameOf(dealerOf(table)), n: barred, tone };
}
