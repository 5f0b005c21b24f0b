import { seedOf } from '#recognizer/rules/daily.ts';
import { encodeLeague, invitationTo } from '#recognizer/rules/league-code.ts';
import { dayAt } from '#lib/day.ts';
import { figures, holdClocks, tap } from '../support/dash.ts';
import { layouts, match, queryOf, result } from '../support/game.ts';
import { button, confirm, expect, goInHistory, open, test } from '../support/site.ts';

const onBoard = { move: (page) => match(page), state: layouts };
const GAMES = [
  {
    game: 'Duel',
    route: 'duel/',
    resume: 'Resume the game: Duel',
    named: 'Player 1: 1, Player 2: 0',
    ...onBoard,
    async move(page) {
      await match(page);
      await expect(page.locator('[data-score="0"]')).toHaveText('1');
    },
  },
  { game: 'Practice', route: 'practice/', resume: 'Resume practice', named: '1 of', ...onBoard },
  {
    game: 'Match & Dash',
    route: 'dash/',
    resume: 'Resume Match & Dash',
    named: 'round 1',
    move: (page) => tap(page, 0),
    async state(page) {
      await page.locator('[data-tile]').first().waitFor();
      return [await figures(page), await page.locator('[data-face]').count()];
    },
  },
];

for (const { game, route, resume, named, move, state } of GAMES) {
  test(`${game} survives Back and a closed tab, and a new game asks first`, async ({
    page,
    context,
  }) => {
    if (route === 'dash/') await holdClocks(context);
    const start = (tab) => tab.getByRole('button', { name: /^Start( Game)?$/ });
    await open(page, '');
    await open(page, route);
    await start(page).click();
    await move(page);
    const before = await state(page);

    await page.goBack();
    await page.getByRole('link', { name: resume }).click();
    expect(await state(page)).toEqual(before);

    await page.close();
    const later = await context.newPage();
    await open(later, route);
    await start(later).press('Enter');
    await expect(later.getByRole('dialog')).toContainText(named);
    await button(later, 'Keep it').press('Enter');
    await later.getByRole('button', { name: /^Resume/ }).press('Enter');
    expect(await state(later)).toEqual(before);

    const third = await context.newPage();
    await open(third, route);
    await start(third).press('Enter');
    await confirm(third);
    expect(await state(third)).not.toEqual(before);
    // The game that it replaced ends in its own tab too.
    await expect(start(later).or(later.getByRole('heading', { name: 'Game Over' }))).toBeVisible();
  });
}

const played = result(9000);
const today = dayAt(Date.now());
const code = encodeLeague(
  invitationTo({
    ...result(8000, { name: 'Cy' }),
    seed: played.seed,
    cardCount: 10,
    dealVersion: 1,
  }),
);
for (const [mode, address, hasStart] of [
  ['a run', `results/?${queryOf(played)}`],
  ['a drill', `drill/?of=cat_2000&${queryOf(played)}`],
  ['a challenge', `challenge/results/?c=${code}&${queryOf(played)}`, true],
  [
    'the daily deal',
    `daily/results/?day=${today}&${queryOf(result(19_000, { cards: 20, seed: seedOf(today) }))}`,
    true,
  ],
]) {
  test(`Back from playing ${mode} again offers the way back in`, async ({ page }) => {
    await open(page, address);
    await page.locator('.again').click();
    if (hasStart) await button(page, 'Start').click();
    await match(page);
    const before = await layouts(page);
    await goInHistory(page, -1);
    await page.getByRole('link', { name: /^Resume/ }).click();
    expect(await layouts(page)).toEqual(before);
  });
}
