// @vitest-environment jsdom
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { keptDecks, playable } from '#decks/store.ts';
import { formerDuels, parties } from '#recognizer/table/history.ts';
import {
  OPEN_TOURNAMENTS,
  tournamentChoices,
  tournaments,
} from '#recognizer/modes/tournament/history.ts';
import { gameOf } from '#recognizer/modes/tournament/store.ts';
import { encode } from '#recognizer/rules/code.ts';
import { marksOf } from '#recognizer/rules/daily.ts';
import { streakOn } from '#recognizer/rules/streak.ts';
import { handIns, homeworks } from '#recognizer/records/homework/store.ts';
import { encodeHandIn } from '#recognizer/rules/hand-in-code.ts';
import { bestTimes, fastestOf } from '#recognizer/records/best-times.ts';
import { climbs } from '#recognizer/records/climbs.ts';
import { OPEN_HOMEWORK } from '#recognizer/modes/homework/rounds.ts';
import { courseFor } from '#recognizer/practice/session.ts';
import { ladderChoices, OPEN_LADDER } from '#recognizer/modes/ladder/store.ts';
import { tries } from '#recognizer/modes/homework/tries.ts';
import { leagues } from '#recognizer/records/leagues.ts';
import { rivalAt } from '#recognizer/rules/rivals.ts';
import { rowsOf } from '#recognizer/rules/league.ts';
import { standingOf } from '#recognizer/rules/ranking.ts';
import { isRecording } from '#recognizer/rules/result.ts';
import { accuracy, slowestSymbols, stepsOf } from '#recognizer/rules/stats.ts';
import { choices } from '#recognizer/player/choices.ts';
import { days } from '#recognizer/records/days.ts';
import { reviewed } from '#recognizer/rules/practice/schedule.ts';
import { dueCounts, dueFor } from '#recognizer/records/due.ts';
import { progress } from '#recognizer/records/progress.ts';
import { roomGames } from '#recognizer/records/reports/store.ts';
import { playerRows, reportsOf } from '#recognizer/rules/report.ts';
import { practiceChoices } from '#recognizer/modes/practice/store.ts';
import { roomChoices } from '#recognizer/modes/room/seats.ts';
import { playedOf, scoresIn, winnerIn } from '#recognizer/rules/table-game.ts';
import { placingsOf } from '#recognizer/rules/tournament.ts';
import { offeredHelp } from '#recognizer/rules/waits.ts';
import { isWaiting, OPEN_RUNS } from '#recognizer/run/open-runs.ts';
import { results } from '#recognizer/records/results.ts';
import {
  duelChoices,
  OPEN_DUELS,
  OPEN_PARTIES,
  partyChoices,
} from '#recognizer/modes/party/store.ts';
import { helpFor, namedHelp, seated } from '#recognizer/table/choices.ts';
import { formatDate, formatTime } from '#i18n/format.ts';
import { noonOf } from '#lib/day.ts';
import { importBackup } from '#platform/storage/backup.ts';
import { fromStored, open } from '#platform/storage/format.ts';
import { saved as savedKey } from '#platform/storage/saved.ts';
import { damaged, junk, pathsIn } from '../../platform/damage.ts';
import { inFreshTab, store, stored, textOf, quarantinedTexts } from '../../platform/tab.ts';
import { dealFrom } from './examples.ts';

inFreshTab();

// A sample is what a release stored. A new format version adds a file; none is ever changed.
const SAMPLES = import.meta.glob('./samples/*.json', { eager: true, import: 'default' });

/** The stores whose rows an import does not count as results. */
const CLASSWORK = ['room-games', 'progress', 'homework', 'hand-ins', 'homework-tries'];

const date = (at) => formatDate(at);

/** Each store, and what the pages work out from its value. */
const READERS = [
  [choices, ({ name, cardCount }) => [name.trim(), dealFrom(1, cardCount).answers]],
  [
    results,
    ({ runs }) => [
      [stepsOf(runs).map(({ formMs }) => formMs), accuracy(runs), slowestSymbols(runs, 5)],
      runs.map((run) => [standingOf(runs, run), formatTime(run.elapsedMs), date(run.startedAt)]),
      runs.filter(isRecording).map(encode),
    ],
  ],
  [
    days,
    (value) => [
      streakOn(value.days, '2027-03-15', 'Ann'),
      value.days.map(({ day, splits }) => [date(noonOf(day)), marksOf(splits)]),
    ],
  ],
  [
    leagues,
    (value) =>
      value.leagues.map(({ entries }) =>
        rowsOf(entries).map(({ place, entry }) => [place, formatTime(entry.elapsedMs)]),
      ),
  ],
  [
    roomGames,
    ({ games }) =>
      reportsOf(games).map((one) => [date(one.openedAt), playerRows(one).map((row) => row.finds)]),
  ],
  [homeworks, ({ homework }) => homework.map(({ setAt, deck }) => [date(setAt), deck.items[0]])],
  [handIns, (value) => value.handIns.map((one) => [date(one.finishedAt), encodeHandIn(one)])],
  [bestTimes, ({ times }) => fastestOf(times).map(({ elapsedMs }) => formatTime(elapsedMs))],
  [ladderChoices, ({ deck }) => deck],
  [climbs, (value) => value.climbs.map((one) => [date(one.startedAt), rivalAt(one.beaten)])],
  [tries, (value) => value.tries.map((one) => [date(one.startedAt), one.missed.length])],
  [keptDecks, ({ decks }) => decks.map((deck) => playable(deck)?.items.length)],
  [practiceChoices, ({ deck }) => deck],
  [
    progress,
    ({ decks }) =>
      decks.map((row) => row.memories.map((one) => reviewed([], one, 'sure', 21_000).dueOn)),
  ],
  [
    OPEN_HOMEWORK.store,
    ({ games }) => games.map((round) => [courseFor(round).matches, round.try.name.trim()]),
  ],
  [dueCounts, () => dueFor('Ann')],
  [roomChoices, ({ name }) => name.trim()],
  [formerDuels, ({ duels }) => duels.map((duel) => date(duel.startedAt))],
  [
    parties,
    (value) =>
      value.parties.map((party) => [winnerIn(party), offeredHelp([party]), date(party.startedAt)]),
  ],
  [tournaments, (value) => value.tournaments.map((one) => [placingsOf(one), date(one.startedAt)])],
  [
    OPEN_TOURNAMENTS.store,
    ({ games }) => games.map((one) => [placingsOf(one), gameOf(one)?.names]),
  ],
  ...[OPEN_DUELS, OPEN_PARTIES, OPEN_LADDER].map((open) => [
    open.store,
    ({ games }) => games.map((game) => [scoresIn(game), playedOf(game).symbolsACard]),
  ]),
  [namedHelp, () => Object.values(helpFor('Ann'))],
  ...[duelChoices, partyChoices, tournamentChoices, seated].map((left) => [
    left,
    ({ names = [] }) => names.map((name) => name.trim()),
  ]),
  [
    savedKey(OPEN_RUNS),
    ({ runs }) => runs.map((run) => [isWaiting(run), dealFrom(run.seed, run.cardCount).answers]),
  ],
];

it('tests every store that a backup holds', () => {
  const lists = import.meta.glob('../../../src/apps/recognizer/**/backup.ts', {
    eager: true,
    import: 'BACKUP',
  });
  expect(
    Object.values(lists)
      .flat()
      .filter((one) => !READERS.some(([other]) => one === other)),
  ).toEqual([]);
});

it.each([
  ['results', results.store],
  ['daily', days.store],
  ['leagues', leagues.store],
  ['open-runs', savedKey(OPEN_RUNS)],
])('opens the sample of format 1 of %s whole', (key, { format }) => {
  const { version, ...fields } = SAMPLES[`./samples/${key}-1.json`];
  expect(open(format, { version, ...fields })).toMatchObject({
    value: fromStored(format, fields),
    losses: 0,
  });
});

describe.each(READERS.map((reader) => [reader[0].format.key, ...reader]))(
  '%s',
  (key, savedOrHistory, use) => {
    const saved = savedOrHistory.store ?? savedOrHistory;
    const { format } = saved;
    const sample = SAMPLES[`./samples/${key}-${format.version}.json`];
    const { version, ...fields } = sample;
    const whole = fromStored(format, fields);

    /** Reads a value, works with it and writes it back, which must leave it sound. */
    function readAndMend(value) {
      localStorage.clear();
      store(key, value);
      const read = saved.read();
      expect([use(read)].flat(9).join()).not.toMatch(/Invalid Date|NaN/);
      if (saved.update((now) => now) !== 'newer') {
        expect(open(format, stored(key))).toEqual({ state: 'read', value: read, losses: 0 });
      }
      return read;
    }

    it(`opens its sample of format ${version} whole`, () => {
      expect(readAndMend(sample)).toEqual(whole);
      expect(stored(key)).toEqual(sample);
      expect(quarantinedTexts()).toEqual([]);
    });

    it('keeps every other row and field when any one is damaged', async () => {
      await fc.assert(
        fc.property(fc.constantFrom(...pathsIn(fields)), junk, (path, value) => {
          const read = readAndMend(damaged(sample, path, value));
          const [field] = Object.keys(fromStored(format, { [path[0]]: 0 }));
          const row = path[1];
          expect({ ...read, [field]: whole[field] }).toEqual(whole);
          if (row === undefined) return;
          const others = whole[field].filter((_, index) => index !== Number(row));
          expect(read[field]).toEqual(expect.arrayContaining(others));
        }),
        { numRuns: Math.min(1000, 8 * pathsIn(fields).length) },
      );
    });

    it('gives defaults, and sets the original aside, when cut short', () => {
      const text = JSON.stringify(sample);
      // Every cut fails in JSON.parse, before a format has a say, so twenty places will do.
      for (let length = 0; length < text.length; length += Math.ceil(text.length / 20)) {
        expect(readAndMend(text.slice(0, length))).toEqual(saved.empty);
        expect(quarantinedTexts()).toEqual([text.slice(0, length)]);
      }
    });

    it('gives defaults for any other text or JSON', async () => {
      await fc.assert(
        fc.property(fc.oneof(fc.string(), fc.json()), (text) => {
          expect(readAndMend(text)).toEqual(saved.empty);
        }),
      );
    });

    it('leaves a newer format as it is', () => {
      const newer = JSON.stringify({ ...sample, version: 999 });
      expect(readAndMend(newer)).toEqual(saved.empty);
      expect(textOf(key)).toBe(newer);
    });

    if (savedOrHistory.all) {
      it('takes in a backup whole, and only once', async () => {
        const take = () => importBackup([savedOrHistory], { data: { [key]: sample } });
        const rows = whole[savedOrHistory.format.list];
        const nothing = { added: 0, classwork: 0, bad: 0 };
        const counted = CLASSWORK.includes(key) ? 'classwork' : 'added';
        expect(await take()).toMatchObject({ ...nothing, [counted]: rows.length });
        expect(await take()).toMatchObject(nothing);
        expect(await savedOrHistory.all()).toEqual(rows);
      });
    }

    if (format.merge) {
      it('takes in a backup whole, and only once', () => {
        const once = format.merge(saved.empty, whole);
        expect(once).toEqual(whole);
        expect(format.merge(once, structuredClone(whole))).toEqual(whole);
        // Decks and choices are no results.
        if (format.results && saved !== keptDecks)
          expect(format.results(once)).toHaveLength(Object.values(whole)[0].length);
      });
    }
  },
);
