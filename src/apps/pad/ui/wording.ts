import { fill, formatList, plural, unmirrored, withCommas } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { isUnderWay, type Game } from '../rules/game.ts';
import type { Kind } from '../rules/kind.ts';
import type { Player } from '../rules/players.ts';
import { winnersOf } from '../rules/standings.ts';
import { isComplete, roundCount, type Sheet } from '../rules/table.ts';

/** With a true minus sign, which is as wide as a plus and never ends a line. */
export const figure = (points: number): string =>
  points < 0 ? unmirrored(`−${-points}`) : String(points);

/** "Ann, Ben and Cleo" */
export function listOf(players: readonly Player[]): string {
  return formatList(players.map(({ name }) => name));
}

/** "Oh Hell". A table may have several games of its own, so those say what they are. */
export function kindLabel({ name, pack, hands, largest, scoring }: Kind): string {
  const { names, patterns, cards } = t.pad.kinds;
  if (name !== 'own') return names[name];
  const { correct, trick, wrongTrick, off } = scoring;
  const pattern = largest ? `${patterns[hands]} (${largest})` : patterns[hands];
  const points = unmirrored([correct, trick, wrongTrick, off].map(figure).join('/'));
  return [names.own, plural(cards, pack), pattern, points].join(' · ');
}

/** "4 players, 15 rounds" */
export function sizeOf(players: number, rounds: number): string {
  const { playerCount, roundCount } = t.pad.setup;
  return withCommas([plural(playerCount, players), plural(roundCount, rounds)]);
}

/** "15 rounds", "Ended after round 7 of 15", or while it is under way "Round 8 of 15" */
export function lengthOf(sheet: Game): string {
  const n = sheet.rounds.length;
  if (isUnderWay(sheet)) return fill(t.pad.roundOf, { n: n + 1, of: roundCount(sheet) });
  if (isComplete(sheet)) return plural(t.pad.setup.roundCount, n);
  return fill(t.pad.final.early, { n, of: roundCount(sheet) });
}

/** "Ann wins!", or "Ann and Ben win!" */
export function verdictOf(sheet: Sheet): string {
  const winners = winnersOf(sheet);
  return fill(winners.length > 1 ? t.pad.final.win : t.pad.final.wins, { names: listOf(winners) });
}
