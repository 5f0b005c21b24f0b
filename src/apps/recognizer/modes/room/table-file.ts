import { decimalMark } from '../../../../i18n/format.ts';
import { csv, textCell } from '../../../../lib/csv.ts';
import { shownMs } from '../../../../lib/duration.ts';
import type { Result } from '../../rules/room/protocol.ts';
import type { RoomTexts } from './messages/texts.ts';

/** A game's table with the wins so far, as a spreadsheet in the page's language expects it. */
export function tableFile({ locale, t }: RoomTexts, code: string, result: Result): File {
  const mark = decimalMark(locale);
  const seconds = (ms: number | null): string =>
    ms === null ? '' : (shownMs(ms) / 1000).toFixed(2).replace('.', mark);
  const { place, name, wins, games, [result.kind]: own } = t.columns;
  const rows = [
    [place, name, own.score, `${own.time} (s)`, wins, games],
    ...result.placings.map((row) => [
      row.place,
      textCell(row.name),
      row.score,
      seconds(row.ms),
      row.wins,
      row.games,
    ]),
  ];
  const text = csv(rows, mark === ',' ? ';' : ',');
  return new File([text], `recognizer-${code}-${result.number}.csv`, { type: 'text/csv' });
}
