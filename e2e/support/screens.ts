// Every screen of the site, in any language: the sweeps check them, and `npm run screens` shows them.
import { readFileSync } from 'node:fs';
import { newGame } from '#dash/rules/game.ts';
import { dayAt } from '#lib/day.ts';
import { seedOf } from '#recognizer/rules/daily.ts';
import { clear, gameAt, match as matchTiles, miss } from '../../tests/apps/dash/moves.ts';
import { hello } from '../../tests/server/rooms/client.ts';
import * as dash from './dash.ts';
import { deckLink, decksOf, PAIRS } from './decks.ts';
import { card, manyResults, match, matchTheRest, queryOf, result, resultsOf } from './game.ts';
import { PAD_SCREENS } from './pad-screens.ts';
import { ENGLISH_PAGES, folderOf } from './pages.ts';
import { codeOf, skipCountdown } from './room.ts';
import { aim, pointsTo, resume, skipWaits, take } from './table.ts';

const sample = (name) =>
  JSON.parse(readFileSync(`tests/apps/recognizer/samples/${name}.json`, 'utf8'));

const results = resultsOf(...manyResults(12));
const run = queryOf(results.runs.at(-1));
const decks = decksOf({ Words: PAIRS });
const reports = {
  homework: sample('homework-1'),
  'hand-ins': sample('hand-ins-1'),
};
const NAMES = ['Ann', 'Олена', 'يوسف', 'Zoë'];

/** Each tour calls `show` on each of its screens. A new page is in the first by itself. */
export const TOURS = {
  async pages({ go, show }) {
    for (const address of ENGLISH_PAGES.filter((each) => !/^pad\/./.test(each))) {
      await go(address, { results, decks, ...reports });
      await show(address || 'menu');
    }
  },

  async solo({ page, go, press, show }) {
    await go('play/?cards=10', { results });
    await card(page, 'next').waitFor();
    await press('.screen .button');
    await show('leaving a run');
    await go('');
    await show('menu with a run under way');
    for (const address of [
      `results/?${run}`,
      `challenge/${new URL(sample('link-2').link).search}`,
      deckLink(PAIRS),
    ]) {
      await go(address);
      await show(`${address.split(/[?#]/)[0]} from a link`);
    }
    const day = dayAt(Date.now());
    await go(
      `daily/results/?day=${day}&${queryOf(result(19_000, { cards: 20, seed: seedOf(day) }))}`,
    );
    await show('the day’s result');
  },

  async learning({ page, go, press, show }) {
    await go('decks/edit/?deck=Words', { decks, 'room-games': sample('room-games-1') });
    await show('a deck’s editor');
    await go('reports/');
    await show('a room’s report');
    await go('decks/topic/?topic=farm-animals');
    await show('a topic');
    await go(`homework/${new URL(sample('homework-link-1').link).hash}`, {});
    await page.getByRole('textbox').fill('Ann');
    await show('a homework');
    await press('main .primary');
    await card(page, 'next').waitFor();
    await show('practising');
    await matchTheRest(page);
    await page.locator('[data-hand-in-link]').waitFor();
    await show('handing in');
  },

  async pad({ go, press, show }) {
    for (const [name, [route, values, opener]] of Object.entries(PAD_SCREENS)) {
      await go(`pad/${route}`, values);
      if (opener) await press(opener);
      await show(`pad ${name}`);
    }
  },

  // These come last, because Playwright's clock slows every page after it.
  async table({ page, at, go, press, show }) {
    await skipWaits(page);
    await resume(page, `${at}party/`, { names: NAMES, points: pointsTo(0, 0, 1, 0, 2, 0) });
    await page.clock.fastForward(3000);
    await show('a table of four');
    await take(page, 'seat-0');
    await page.clock.fastForward(3000);
    await page.locator('[data-winner]').waitFor();
    await show('a table’s ending');
    await resume(page, `${at}party/`, { kind: 'shed', names: NAMES, piles: [20, 10, 1, 0] });
    await aim(page, 'seat-0');
    await show('piles');
    const team = { kind: 'team-up', names: NAMES, target: 30, points: pointsTo(0, 1, 2, 3, 0) };
    await resume(page, `${at}party/`, team);
    await aim(page, 'seat-1');
    await show('a team');
    await resume(page, `${at}party/`, { ...team, clock: { leftMs: 100, deals: 1 } });
    await page.locator('[data-score]').first().waitFor();
    await page.clock.runFor(3500);
    await page.locator('[data-winner]').waitFor();
    await show('a team’s ending');
    const choices = { version: 2, names: NAMES, seatCount: 4, levels: [0, 0, 8], teamCount: 6 };
    await go('party/?game=shed', { 'party-choices': choices });
    await show('a set-up for four');
    await go('party/?game=big-screen', { 'party-choices': choices });
    await show('a set-up for six teams');
    await press('main .primary');
    await page.locator('[data-symbol]').first().waitFor();
    await page.keyboard.press('Space');
    await show('a big screen');
    for (const key of '1211116') await page.keyboard.press(key);
    await show('a big screen’s ending');
    await go('tournament/', { 'tournament-choices': { version: 1, names: NAMES } });
    await press('main .primary');
    await show('a tournament');
    await go('ladder/', { ladder: sample('ladder-1'), choices: { version: 1, name: 'Ann' } });
    await press('main .primary');
    await page.locator('[data-score]').first().waitFor();
    await page.clock.fastForward(2200);
    await show('a game on the ladder');
    await take(page, 'seat-0', 5);
    await page.locator('[data-winner]').waitFor();
    await show('a rival beaten');
  },

  async dash({ page, at, go, show }) {
    await skipWaits(page);
    await dash.resume(page, clear(gameAt('twist', 6)), `${at}dash/`);
    await show('a round won');
    await dash.resume(page, miss(matchTiles(matchTiles(gameAt('twist', 10)))), `${at}dash/`);
    await show('a round');
    await dash.pass(page, 600_000);
    await page.locator('dialog[open]').waitFor();
    await show('game over');
    const choices = { version: 2, mode: 'turns', playerCount: 4, names: NAMES };
    await go('dash/?deck=Words', { decks, 'dash:choices': choices });
    await show('the set-up for turns');
    const turns = { names: NAMES, pairs: 8, first: 0 };
    const byTurns = newGame({ mode: 'classic', seed: 7, startedAt: 1, turns });
    await dash.resume(page, miss(matchTiles(byTurns)), `${at}dash/`);
    await show('taking turns');
    await dash.resume(page, clear(byTurns), `${at}dash/`);
    await show('the end of turns');
  },

  async room({ page, server, go, press, show }) {
    await skipWaits(page);
    await go('room/', {});
    await page.getByRole('textbox').first().fill('Ann');
    await press('main .primary');
    await hello(server, await codeOf(page), 'join', 'يوسف');
    await page.locator('[data-member]').nth(1).waitFor();
    await show('a room’s lobby');
    await press('.room-start .primary');
    await skipCountdown(page);
    await card(page, 'next').waitFor();
    await show('a room’s game');
    await match(page);
    await press('.room-game .restart');
    await show('ending a room’s game');
    await press('dialog [value=confirm]');
    await page.locator('[data-winner]').waitFor();
    await show('a room’s ending');
    await press('.room-result > .row > button');
    await page.locator('.room-team-count select').selectOption('2');
    await page.locator('[data-team]').nth(1).waitFor();
    await show('a lobby with teams');
    await press('.room-start .primary');
    await skipCountdown(page);
    await card(page, 'next').waitFor();
    await match(page);
    await show('a game of teams');
    await press('.room-game .restart');
    await press('dialog [value=confirm]');
    await page.locator('[data-winner]').waitFor();
    await show('the teams’ ending');
  },
};

/** Stores what a tour asked for as the next page opens, which spares loading a page to do it. */
function storeAsked() {
  const asked = JSON.parse(sessionStorage.getItem('to-store'));
  if (!asked) return;
  sessionStorage.clear();
  for (const key of Object.keys(localStorage)) {
    if (key !== 'recognizer:turn') localStorage.removeItem(key);
  }
  for (const [key, value] of Object.entries(asked)) {
    localStorage.setItem(`recognizer:${key}`, JSON.stringify(value));
  }
}

/** As `hydrated`, without the script that Playwright loads into each page for a locator. */
async function islandsStarted() {
  while (document.querySelector('astro-island[ssr]')) await new Promise(requestAnimationFrame);
}

/** Gives what a tour needs. */
export async function guide(page, server, locale, show) {
  const at = folderOf(locale);
  await page.addInitScript(storeAsked);
  await page.goto('favicon.svg');
  return {
    page,
    server,
    at,
    show,
    /** Opens a page, with only `values` in storage if they are given. */
    async go(address, values) {
      if (values) {
        await page.evaluate(
          (text) => sessionStorage.setItem('to-store', text),
          JSON.stringify(values),
        );
      }
      // The same address again would keep its game, in the tab's history entry.
      if (page.url() === server.url + at + address) await page.goto('favicon.svg');
      await page.goto(at + address);
      await page.evaluate(islandsStarted);
    },
    press: (selector) =>
      page.locator(`:is(${selector}):not(:disabled):visible`).first().dispatchEvent('click'),
  };
}
