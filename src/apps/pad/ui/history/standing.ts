// A season's table, ready to be shown.
import { fill } from '#i18n/format.ts';
import { numberLocale, t } from '#i18n/texts.ts';
import { wallNow } from '#platform/clock.ts';
import { union } from '#lib/list.ts';
import { nameKey } from '#lib/name.ts';
import type { Game } from '#pad/rules/game.ts';
import { byPoints, careersOf, regulars, type Placed } from '#pad/rules/history.ts';
import type { Player } from '#pad/rules/players.ts';
import { withMascots, withSeasonNames, type Season, type Terms } from '#pad/rules/season.ts';
import { listOf } from '../wording.ts';

interface SeasonRow extends Placed {
  /** In `players`, which gives their colour. */
  index: number;
  isGuest: boolean;
}

export interface Standing {
  /** The regulars and then the guests, in an order that a new game does not change. */
  players: Player[];
  /** Those who have played, best first. */
  rows: SeasonRow[];
  games: number;
}

/** `games` are the season's, latest first. */
export function standingOf(season: Terms, games: readonly Game[]): Standing {
  const named = withSeasonNames(season, games);
  const players = withMascots(union(season.regulars, regulars(named.toReversed()), nameKey));
  const rows = byPoints(careersOf(named)).map((row) => {
    const index = players.findIndex(({ name }) => nameKey(name) === nameKey(row.player.name));
    const player = players[index] ?? row.player;
    return { ...row, index, player, isGuest: index >= season.regulars.length };
  });
  return { players, rows, games: games.length };
}

/** With a half, in the language's way. */
export const pointsText = (points: number): string => points.toLocaleString(numberLocale());

export const leadersOf = ({ rows }: Standing): Player[] =>
  rows.filter(({ place }) => place === 1).map(({ player }) => player);

/** "Ann leads", or once the season is over "Ann wins!" */
export function seasonVerdict(season: Season, standing: Standing): string {
  const leaders = leadersOf(standing);
  const isOver = season.span.until <= wallNow();
  const [one, several] = isOver
    ? [t.pad.final.wins, t.pad.final.win]
    : [t.season.leads, t.season.lead];
  return fill(leaders.length > 1 ? several : one, { names: listOf(leaders) });
}
