// What the reports of a room and of a homework have in common, which is all but their rows.
import { titleOf } from '#decks/any-deck.tsx';
import { fill, formatPercent, pluralForm, withCommas, type Plural } from '#i18n/format.ts';
import { numberLocale, t } from '#i18n/texts.ts';
import { dayAt } from '#lib/day.ts';
import { sum, uniqueBy } from '#lib/list.ts';
import { nameKey } from '#lib/name.ts';
import { isFor, type HandIn, type Homework } from '#recognizer/rules/homework.ts';
import { homeworkSheet, pupilRows, type PupilRow } from '#recognizer/rules/homework-report.ts';
import { tally, type Sheet, type TalliedItem } from '#recognizer/rules/misses.ts';
import { playerRows, playersIn, type PlayerRow, type Report } from '#recognizer/rules/report.ts';
import type { Figure } from '../Figures.tsx';
import { homeworkReportId } from './store.ts';
import { dateAndTime, titlesOf } from './wording.ts';

/** A report as the list has it. */
export interface Listed {
  id: string;
  /** When its latest game began, or it was set. */
  at: number;
  title: string;
  date: string;
  /** `24 players, 3 games` */
  counts: string;
  /** The work that only the report on show needs. */
  open(): Overview;
}

export interface Named {
  id: number;
  name: string;
  isAbsent: boolean;
}

export interface Overview {
  title: string;
  subtitle: string;
  fileName: string;
  figures: Figure[];
  /** In the order of their rows. */
  players: Named[];
  sheets: Sheet[];
  /** Hardest first. */
  items: TalliedItem[];
  room?: { report: Report; rows: PlayerRow[] };
  homework?: { set: Homework; rows: PupilRow[] };
}

const counted = (count: number, label: Plural): Figure => [
  count.toLocaleString(numberLocale()),
  pluralForm(label, count),
];

const inWords = (figures: Figure[]): string => withCommas(figures.map((one) => one.join(' ')));
const share = (part: number, whole: number): string =>
  whole > 0 ? formatPercent(part / whole) : '–';

export function listedRoom(report: Report): Listed {
  const { id, code, games, openedAt } = report;
  const [room, date] = [fill(t.reports.room, { code }), dateAndTime(openedAt)];
  const title = titlesOf(report) || room;
  const counts = [
    counted(playersIn(report).length, t.reports.players),
    counted(games.length, t.reports.games),
  ];

  function open(): Overview {
    const rows = playerRows(report);
    const sheets = games.map(({ list, scores }) => ({ list, players: scores }));
    const finds = sum(rows.map((row) => row.finds));
    const presses = finds + sum(rows.map((row) => row.wrongPresses));
    return {
      title,
      subtitle: title === room ? date : `${room} · ${date}`,
      fileName: `${dayAt(openedAt)}-${code}`,
      figures: [
        ...counts,
        counted(finds, t.reports.finds),
        [share(finds, presses), t.reports.rightPresses],
      ],
      players: rows.map(({ id, name, played }) => ({ id, name, isAbsent: played === 0 })),
      sheets,
      items: tally(sheets),
      room: { report, rows },
    };
  }

  const at = Math.max(...games.map(({ startedAt }) => startedAt));
  return { id, at, title, date, counts: inWords(counts), open };
}

export const homeworkTitle = ({ title, deck }: Homework): string => title || titleOf(deck);

/** Two pupils of one name are told apart by a number. */
export const pupilName = ({ name, namesake }: PupilRow): string =>
  namesake ? `${name} (${namesake})` : name;

export function listedHomework(set: Homework, all: HandIn[]): Listed {
  const tries = all.filter((handIn) => isFor(handIn, set));
  const [title, date] = [homeworkTitle(set), dateAndTime(set.setAt)];
  const pupils = uniqueBy(tries, ({ name, pupil }) => `${pupil} ${nameKey(name)}`);
  const counts = [counted(pupils.length, t.reports.pupils), counted(tries.length, t.reports.tries)];

  function open(): Overview {
    const rows = pupilRows(set, tries);
    const sheets = [homeworkSheet(set, rows)];
    const asked = sum(tries.map(({ itemCount }) => itemCount));
    const found = asked - sum(tries.map(({ missed }) => missed.length));
    return {
      title,
      subtitle: `${t.reports.homework[set.kind]} · ${date}`,
      fileName: `${dayAt(set.setAt)}-${title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? set.id}`,
      figures: [
        ...counts,
        counted(set.deck.items.length, t.reports.items),
        [share(found, asked), t.reports.atFirstPress],
      ],
      players: rows.map((row) => ({ id: row.id, name: pupilName(row), isAbsent: false })),
      sheets,
      items: tally(sheets),
      homework: { set, rows },
    };
  }

  return { id: homeworkReportId(set), at: set.setAt, title, date, counts: inWords(counts), open };
}
