// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { awaitsChoice, choose } from '#pad/rules/copies.ts';
import { withReplaced } from '#pad/rules/entries.ts';
import { byPoints, careersOf } from '#pad/rules/history.ts';
import { READY_MADE } from '#pad/rules/kind.ts';
import { gamesOf, withSeasonNames } from '#pad/rules/season.ts';
import { readRecent, readUnderWay, savedHistory } from '#pad/stores/games.ts';
import { readRounds, outlineOf, writeRounds } from '#pad/stores/round-bits.ts';
import { acceptNews, newsIn, seasonFragment, seasonInFragment } from '#pad/stores/season-link.ts';
import {
  $currentSeason,
  addSeason,
  editSeason,
  ruleOn,
  savedSeasons,
  seasonDraft,
} from '#pad/stores/seasons.ts';
import { encodeLink } from '#lib/link-code.ts';
import { range } from '#lib/list.ts';
import { reloadSaved } from '#platform/storage/saved.ts';
import { withIndexedDb } from '../../../platform/tab.ts';
import { evening, seasonOf, START, TABLE, WEEK } from '../evenings.ts';
import draft from '../samples/season-draft-1.json';
import stored from '../samples/seasons-1.json';
import { corrected, sheetOf } from '../table.ts';
import { device, exported, imported } from './device.ts';

const EIGHT = [...TABLE, 'Eli', 'Finn', 'Greta', 'Hannes'];
const theSeason = () => savedSeasons.read().seasons[0];
const link = () => seasonFragment(theSeason(), readRecent());
const receive = async (hash) => acceptNews(await newsIn(seasonInFragment(hash)));
const entered = (game) => ({ ...sheetOf(game), changedAt: 0, kind: game.kind });

function shown() {
  const games = gamesOf(theSeason(), readRecent());
  const table = byPoints(careersOf(withSeasonNames(theSeason(), games)));
  return { seasons: savedSeasons.read().seasons, games: games.map(entered), table };
}

/** Runs `act` with a phone's storage in place. */
async function on(phone, act) {
  localStorage.clear();
  for (const [key, text] of Object.entries(phone)) localStorage.setItem(key, text);
  reloadSaved();
  const result = await act();
  Object.assign(phone, localStorage);
  return result;
}

const send = async (from, to) => {
  const hash = await on(from, link);
  await on(to, () => receive(hash));
  return hash;
};

function changeGame(at, move) {
  const game = readRecent()[at % readRecent().length];
  savedHistory.keep(withReplaced(game, move(game)));
}

const COMPANIES = [TABLE, TABLE.slice(1), [...TABLE, 'Gus'], ['Ann', 'Ben', 'Mum', 'Dad']];

const DEEDS = {
  play: (n, step) => savedHistory.keep(evening(step + 2, COMPANIES[n % 4], { stopAfter: 2 })),
  correct: (n) => changeGame(n, (game) => corrected(game, 2, 0, n % 3)),
  rename: (n) =>
    changeGame(n, (game) => ({
      ...game,
      players: game.players.with(0, { ...game.players[0], name: `Guest ${n}` }),
    })),
  leaveOut: (n) => ruleOn(theSeason(), readRecent()[n % readRecent().length], n % 3 === 0),
  edit: (n) =>
    editSeason(
      theSeason(),
      [
        { regulars: [...TABLE, 'Gus'] },
        { span: { from: START, until: START + (n + 30) * WEEK } },
        { aliases: [{ name: 'Gus', of: 'Dora' }] },
      ][n % 3],
    ),
};

test('two phones end with the same season, in whichever order and however often they swap', async () => {
  const deed = fc.constantFrom('play', 'play', 'send', 'send', 'resend', ...Object.keys(DEEDS));
  const steps = fc.array(fc.tuple(fc.nat(1), deed, fc.nat(11)), { maxLength: 14, size: 'max' });
  const property = fc.asyncProperty(
    steps,
    fc.nat(1),
    fc.boolean(),
    async (steps, first, isTwin) => {
      device();
      const phones = [{}, {}];
      for (const [at, phone] of phones.entries()) {
        await on(phone, () => {
          savedHistory.keep(evening(at, TABLE, { stopAfter: 2 }));
          return addSeason(seasonOf({}, isTwin ? at : 0));
        });
      }
      const links = [];
      for (const [step, [at, deed, n]] of steps.entries()) {
        if (deed === 'send') links.push(await send(phones[at], phones[1 - at]));
        else if (deed !== 'resend') await on(phones[at], () => DEEDS[deed](n, step));
        else if (links.length > 0) await on(phones[at], () => receive(links[n % links.length]));
      }

      // Where both changed one game, one of them chooses. New terms can call for more games.
      const [one, other] = [phones[first], phones[1 - first]];
      for (let swaps = 0; swaps < 2; swaps++) {
        links.push(await send(one, other));
        await on(other, () => {
          for (let game; (game = readRecent().find(awaitsChoice));)
            savedHistory.keep(choose(game, steps.length % 2 ? 'mine' : 'theirs'));
        });
        links.push(await send(other, one));
      }
      const season = await on(one, shown);
      expect(season.seasons).toHaveLength(1);
      expect(await on(other, shown)).toEqual(season);

      await on(other, async () => {
        for (const hash of links) await receive(hash);
        expect(shown()).toEqual(season);
      });
    },
  );
  await fc.assert(property, { numRuns: 15, seed: 27 });
});

test('one link each way joins the evenings, once each, and another table’s stay behind', async () => {
  const games = range(4).map((week) => evening(week));
  const family = evening(5, ['Ann', 'Ben', 'Mum', 'Dad']);
  device({ filed: [games[0], games[1], family] });
  await addSeason(seasonOf());
  const first = link();

  // The second game was handed over from here before its end.
  const handedOver = { ...games[1], rounds: games[1].rounds.slice(0, 3) };
  device({ pad: [handedOver], filed: games.slice(2) });
  const news = await newsIn(seasonInFragment(first));
  expect(news).toMatchObject({ seasonIs: 'new', added: 1, updated: 1, hasMore: true });
  await acceptNews(news);
  expect(readRecent().map(entered)).toEqual(games.toReversed().map(entered));
  expect(readUnderWay()).toEqual([]);
  expect(await newsIn(seasonInFragment(link()))).toMatchObject({
    seasonIs: 'same',
    games: [],
    hasMore: false,
  });
});

test.each([0, 1])('one link each way is enough after new dates, if phone %i begins', async (at) => {
  device();
  const phones = [{}, {}];
  const until = (weeks) => ({ span: { from: START, until: START + weeks * WEEK } });
  await on(phones[0], () => {
    for (const week of [0, 3, 9]) savedHistory.keep(evening(week));
    return addSeason(seasonOf(until(2)));
  });
  await on(phones[1], async () => {
    savedHistory.keep(evening(4));
    await addSeason(seasonOf(until(2)));
    await editSeason(theSeason(), until(5));
  });
  await send(phones[at], phones[1 - at]);
  await send(phones[1 - at], phones[at]);
  const season = await on(phones[0], shown);
  expect(season.games).toHaveLength(3);
  expect(await on(phones[1], shown)).toEqual(season);
  expect(await on(phones[1], readRecent)).toHaveLength(3);
});

test('the saved form opens whole', () => {
  device();
  localStorage.setItem('recognizer:pad:season-draft', JSON.stringify(draft));
  expect({ version: 1, ...seasonDraft.read() }).toEqual(draft);
});

test.each([
  [3, 'sixty', 3900],
  [8, 'blackout', 3900],
  [5, 'ohHell', 5200],
])('a year of %i players at %s is one link of under %i characters', (size, name, most) => {
  const regulars = EIGHT.slice(0, size);
  const games = range(52).map((week) => {
    const seating = [...regulars.slice(week % size), ...regulars.slice(0, week % size)];
    const game = evening(week, seating, { kind: name === 'sixty' ? undefined : READY_MADE[name] });
    return week % 2 ? game : { ...game, replaced: [`${1 + (week % 9)}g${week % 3}=${week % 5}`] };
  });
  const hash = seasonFragment(seasonOf({ regulars }), games);
  expect(hash.length).toBeLessThan(most);
  expect(seasonInFragment(hash).games.map(entered)).toEqual(games.toReversed().map(entered));
});

test('any rounds come back as they were, with gaps and lost rounds', () => {
  const counts = fc.array(fc.option(fc.nat(40)), { maxLength: 8 });
  const games = fc.array(fc.array(fc.record({ guesses: counts, tricks: counts })));
  const comesBack = (rounds) =>
    void expect(readRounds(rounds.map(outlineOf), writeRounds(rounds))).toEqual(rounds);
  fc.assert(fc.property(games, comesBack), { numRuns: 40, seed: 27 });
});

test('a link that is cut or altered anywhere is refused', () => {
  const hash = seasonFragment(seasonOf(), [evening(1)]);
  for (let at = '#season='.length; at < hash.length; at++) {
    const altered = hash.slice(0, at) + (hash[at] === 'a' ? 'b' : 'a') + hash.slice(at + 1);
    expect([hash.slice(0, at), altered].map(seasonInFragment)).toEqual(['damaged', 'damaged']);
  }
  expect(seasonInFragment(`${hash}).`).games).toHaveLength(1);
  expect(seasonInFragment(`#season=${encodeLink(1, 'no season')}`)).toBe('damaged');
  expect(seasonInFragment(`#season=${encodeLink(2, 'later')}`)).toBe('newer');
});

test('the saved link opens whole, and a backup carries a season once', async () => {
  device();
  await receive(readFileSync('tests/apps/pad/samples/season-link-1.txt', 'utf8').trim());
  expect(savedSeasons.read().seasons).toEqual(stored.seasons);
  const before = shown();
  const points = before.table.map(({ player, points }) => [player.name, points]);
  expect(Object.fromEntries(points)).toEqual({ Dora: 6, Ann: 5, Ben: 5, Cleo: 1, Gus: 1 });

  const backup = await exported();
  device();
  await imported(backup);
  expect(await imported(backup)).toMatchObject({ added: 0, bad: 0 });
  expect(shown()).toEqual(before);
});

test('the home reads the archive only for a season that reaches into it', async () => {
  withIndexedDb();
  device();
  const game = evening(0);
  const games = range(400).map((n) => ({ ...game, id: n, startedAt: START + n }));
  await savedHistory.change(() => games);
  expect(savedHistory.recent().length).toBeLessThan(100);

  for (const [from, readsArchive] of [
    [390, false],
    [10, true],
  ]) {
    const span = { from: START + from, until: START + WEEK };
    savedSeasons.update(() => ({ seasons: [seasonOf({ span })] }));
    const stop = $currentSeason.listen(() => {});
    await vi.waitFor(() => expect($currentSeason.get().games).toHaveLength(400 - from));
    expect(savedHistory.$all.lc > 0).toBe(readsArchive);
    stop();
  }
});
