import { range } from '#lib/list.ts';
import { decksOf } from './support/decks.ts';
import { card } from './support/game.ts';
import {
  button,
  centreOf,
  expect,
  fillStorage,
  hydrated,
  open,
  overflow,
  store,
  stored,
  test,
  touchTogether,
} from './support/site.ts';
import {
  afterGrace,
  aim,
  expectScores,
  pointsTo,
  resume,
  skipWaits,
  symbolsOn,
  take,
} from './support/table.ts';

const SEATS = range(4).map((seat) => `seat-${seat}`);
const NAMES = ['Ann', 'Ben', 'Cy', 'Di'];

/** Lays a palm on the glass. Returns a way to touch with fingers while it stays there. */
async function restPalm(page, point) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const palm = { ...point, id: 9, radiusX: 60, radiusY: 45 };
  await send('touchStart', [palm]);
  return {
    async touch(points) {
      const fingers = points.map((finger, id) => ({ ...finger, id }));
      await send('touchStart', [palm, ...fingers]);
      await send('touchEnd', fingers);
    },
    lift: () => send('touchEnd', []),
  };
}

test('four play with simultaneous touches, a palm on the glass and a reload', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, 'party/');
  await page.getByRole('radio', { name: '4 players' }).check();
  for (const [seat, name] of NAMES.entries()) await page.getByRole('textbox').nth(seat).fill(name);
  await button(page, 'Use 5 symbols a card').click();
  await page.setViewportSize({ width: 768, height: 1024 });
  await button(page, 'Start').click();

  const palm = await restPalm(page, (await aim(page, 'seat-1')).wrong);
  const everybody = () => Promise.all(SEATS.map(async (seat) => (await aim(page, seat)).right));
  // Each dead heat goes to somebody who is behind, who takes the middle card.
  for (const seat of range(4)) {
    const middle = await symbolsOn(page, 'middle');
    expect(middle).toHaveLength(5);
    await palm.touch(await everybody());
    await expectScores(page, ...range(4).map((each) => Number(each <= seat)));
    expect(await symbolsOn(page, SEATS[seat])).toEqual(middle);
    await afterGrace(page);
  }
  await palm.touch([await centreOf(card(page, 'middle')), (await aim(page, 'seat-2')).right]);
  await expectScores(page, 1, 1, 2, 1);
  await palm.lift();

  const table = () => Promise.all([...SEATS, 'middle'].map((place) => symbolsOn(page, place)));
  const before = await table();
  await page.setViewportSize({ width: 1024, height: 768 });
  await skipWaits(page);
  await page.reload();
  await aim(page, 'seat-0');
  expect(await table()).toEqual(before);
  expect(await overflow(page)).toEqual({ x: 0, y: 0 });
  await take(page, 'seat-2', 3);
  await expect(page.locator('[data-score="2"]')).toHaveAttribute('data-value', '5');
  await expect(page.locator('[data-winner="Cy"]')).toBeVisible();
  expect((await stored(page, 'parties')).parties).toMatchObject([{ names: NAMES }]);
  expect(await stored(page, 'results')).toBeNull();

  await button(page, 'Done').click();
  await open(page, 'party/');
  await expect(page.getByRole('textbox').last()).toHaveValue('Di');
  await expect(page.locator('[name="symbols"][value="5"]')).toBeChecked();
});

test('a one-sided party with an own deck ends in an offer of waits, kept by name', async ({
  page,
}) => {
  const items = range(7).map((n) => [`eins${n}`, `one${n}`]);
  const game = { names: ['Mama', 'Mia'], deck: { name: '', items }, points: pointsTo(0, 0, 0, 0) };
  await skipWaits(page);
  await resume(page, 'de/party/', game);
  await take(page, 'seat-0');
  const offer = page.getByRole('button', { name: /Ausgleichen\s*Mama 5\ss/ });
  await offer.click();

  await aim(page, 'seat-1');
  await expect(card(page, 'middle').getByRole('button', { name: /^one/ })).toHaveCount(3);
  await expect(card(page, 'seat-1').getByRole('button', { name: /^eins/ })).toHaveCount(3);
  await expect(card(page, 'seat-0').locator('[data-symbol]')).toHaveCount(0);
  await expect(card(page, 'seat-0').getByText('eins').first()).toBeHidden();
  await page.clock.fastForward(5000);
  await take(page, 'seat-0');
  await expect(card(page, 'seat-0').locator('[data-symbol]')).toHaveCount(0);

  await store(page, { 'party-choices': { version: 1, names: ['Mia', 'mama'] } });
  await open(page, 'party/');
  await expect(page.getByRole('combobox', { name: 'Wait for mama' })).toHaveValue('5');
  await expect(page.getByRole('combobox', { name: 'Wait for Mia' })).toHaveValue('0');
});

test('a guesser sees how long they sit out, also after a reload, and the ending counts it', async ({
  page,
}) => {
  const sitOuts = [{ step: 3, until: 0, hasMissed: false, wrongPresses: 3 }];
  await skipWaits(page);
  await resume(page, 'party/', { names: ['Ann', 'Ben'], points: pointsTo(1, 1, 1, 1), sitOuts });
  await touchTogether(page, [(await aim(page, 'seat-0')).wrong]);
  await expect(page.getByText(/Wrong. Wait\s8\ss/)).toBeVisible();
  await page.reload();
  await touchTogether(page, [(await aim(page, 'seat-0')).right]);
  await expect(page.getByText(/Wrong. Wait\s\d\ss/)).toBeVisible();
  await take(page, 'seat-1');
  await expect(page.getByRole('row', { name: 'Ann' }).getByRole('cell')).toHaveText([
    '0',
    '–',
    '4',
    '0',
  ]);
});

test('the ending says so when storage is too full to keep the party', async ({ page }) => {
  await skipWaits(page);
  await resume(page, 'party/', { names: ['Ann', 'Ben'], points: pointsTo(1, 1, 1, 1) });
  await fillStorage(page);
  await take(page, 'seat-1');
  await expect(page.getByRole('region', { name: 'Ben wins!' })).toContainText('not saved');
});

test('a class without touch is led to Big screen, and runs it by mouse and keys @desktop', async ({
  page,
}) => {
  const pair = async () => [await symbolsOn(page, 'current'), await symbolsOn(page, 'next')];
  await open(page, 'party/?topic=farm-animals');
  await page.getByRole('link', { name: 'Call out on Big screen' }).click();
  await hydrated(page);
  await page.getByRole('textbox').first().fill('Owls');
  await button(page, 'Start').press('Enter');
  await button(page, 'Reveal').click();
  await expect(page.locator('.hinted')).toHaveCount(2);
  // Pressed twice in one go, a team still gets one point.
  await page
    .locator('.big-team')
    .last()
    .evaluate((team) => [team.focus(), team.click(), team.click()]);
  // Space goes on, though the team's button has the focus.
  for (const key of ['Space', 'Space', '1', '3']) await page.keyboard.press(key);
  await expectScores(page, 1, 1);
  const before = await pair();
  await expect
    .poll(() => stored(page, 'open-parties'))
    .toMatchObject({ games: [{ passes: [1], points: [{}, {}] }] });
  await page.reload();
  await expect.poll(pair).toEqual(before);

  for (const key of '1111') await page.keyboard.press(key);
  await expect(page.locator('[data-winner="Owls"]')).toBeVisible();
  await page.keyboard.press('Backspace');
  await expectScores(page, 4, 1);
  await page.keyboard.press('1');
  await button(page, 'Done').click();
  await expect(page.getByRole('listitem')).toHaveText(/Owls\s*5 : 1\s*Team 2\s*Big screen/);

  // The menu leads to the last game, and the bare address to Collect.
  const chosen = page.locator('nav [aria-current="true"]');
  await open(page, '');
  await page.locator('a[href="/party/"]').click();
  await expect(chosen).toHaveText('Big screen');
  await open(page, 'party/');
  await expect(chosen).toHaveText('Collect');
});

test('without touch, the set-up points to live rooms and the names are upright @desktop', async ({
  page,
}) => {
  await open(page, 'hr/party/');
  await expect(page.getByRole('link', { name: /sobi uživo/ })).toHaveAttribute('href', '/hr/room/');
  await page.getByRole('radio', { name: '3 igrača' }).check();
  await page.getByRole('textbox').last().press('Enter');
  const plates = page.locator('.tabletop-plate');
  await expect(plates).toHaveCount(3);
  for (const plate of await plates.all())
    await expect(plate).toHaveCSS('transform', /^matrix\(1, 0, 0, 1,/);
  expect(await overflow(page)).toEqual({ x: 0, y: 0 });
});

test('an own deck that was given fewer symbols a card opens that way again', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await store(page, { decks: decksOf({ sums: range(57).map(String) }) });
  await open(page, 'party/?deck=sums');
  await page.getByRole('radio', { name: '4 players' }).check();
  const [offer, sample] = [
    button(page, 'Use 5 symbols a card'),
    page.locator('.deck-choice-sample p'),
  ];
  await offer.click();
  await expect(sample).toContainText('57 items, 5 on a card');
  await page.reload();
  await expect(sample).toContainText('57 items, 5 on a card');
  await open(page, 'party/');
  await expect(sample).toContainText('57 items, 5 on a card');
  await expect(offer).toHaveCount(0);

  await open(page, 'party/?deck=sums');
  await expect(sample).toContainText('57 items, 8 on a card');
});

test('a team keeps its time over a reload and a question, and beats its best', async ({ page }) => {
  const team = { kind: 'team-up', names: ['Ann', 'Ben'], target: 30 };
  const earlier = { ...team, startedAt: 1, symbolsACard: 8, isTimeUp: true };
  await skipWaits(page);
  await store(page, { parties: { version: 2, parties: [{ ...earlier, points: pointsTo(0, 1) }] } });
  await resume(page, 'party/', { ...team, points: pointsTo(0, 1) });
  await touchTogether(page, [(await aim(page, 'seat-0')).right]);
  await page.clock.runFor(10_000);
  await page.reload();
  await button(page, 'Leave').click();
  await page.clock.runFor(60_000);
  await expect(page.locator('[data-symbol]')).toHaveCount(0);
  const seconds = parseInt(await page.getByRole('timer').getAttribute('aria-label'));
  expect(seconds).toBeLessThanOrEqual(20);
  await button(page, 'Keep playing').press('Enter');
  await take(page, 'seat-1');
  await expectScores(page, 2, 2);
  await page.clock.runFor(1000 * (seconds + 4));
  await expect(page.locator('[data-winner]')).toContainText('2 cards New best!');
  await expect.poll(async () => (await stored(page, 'parties')).parties).toHaveLength(2);
});
