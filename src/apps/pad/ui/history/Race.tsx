import type { JSX } from 'solid-js';
import { t } from '#i18n/texts.ts';
import type { Point } from '#lib/direction.ts';
import { Chart, type Series } from '#ui/Chart.tsx';
import type { Career } from '#pad/rules/history.ts';
import { MOST_ON_SHEET, MOST_PLAYERS } from '#pad/rules/players.ts';
import { pointsText, type Standing } from './standing.ts';

/** From the game before a player's first. Whoever misses a game stays level. */
function lineOf({ race }: Career, games: number): Point[] {
  const after = new Map(race.map(({ game, points }) => [game, points]));
  const line = [];
  for (let [x, y] = [(race[0]?.game ?? 1) - 1, 0]; x <= games; x++) {
    y = after.get(x) ?? y;
    line.push({ x, y });
  }
  return line;
}

/** The chart of the best players' points, game by game. */
export function Race(props: { standing: Standing }): JSX.Element {
  const series = (): Series[] =>
    props.standing.rows.slice(0, MOST_PLAYERS).map((row) => ({
      label: row.player.name,
      kind: 'line',
      look: row.index % MOST_ON_SHEET,
      points: lineOf(row, props.standing.games),
    }));
  return (
    <Chart
      label={t.season.race}
      xLabel={t.season.raceAxis}
      series={series()}
      formatY={pointsText}
    />
  );
}
