// Takes the pictures of the README, the manifest and link previews from the site itself.
import { chromium, type Page } from '@playwright/test';
import { mkdirSync } from 'node:fs';
import sharp from 'sharp';
import { findAnswer } from './board.ts';
import { CHROMIUM_FLAGS, ensureChromium } from './chromium.ts';
import { buildAndServe } from './site.ts';

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true };
const SPLITS_MS = [1200, 900, 1600];

const server = await buildAndServe('pictures');
const browser = await chromium.launch({ executablePath: ensureChromium(), args: CHROMIUM_FLAGS });

async function open(address: string, screen: Parameters<typeof browser.newPage>[0]): Promise<Page> {
  const page = await browser.newPage({ ...screen, serviceWorkers: 'block', bypassCSP: true });
  await page.goto(server.url + address, { waitUntil: 'networkidle' });
  return page;
}

async function play(page: Page): Promise<void> {
  for (const ms of SPLITS_MS) {
    await page.waitForTimeout(ms);
    const answer = await page.evaluate(findAnswer, undefined);
    if (answer) await page.mouse.click(answer.x, answer.y);
  }
  await page.waitForTimeout(500);
}

async function withCards(page: Page): Promise<Buffer> {
  await page.locator('[data-symbol]').first().waitFor();
  await page.waitForTimeout(1000);
  return page.screenshot();
}

const save = (picture: Buffer, path: string): Promise<unknown> =>
  sharp(picture).png({ palette: true, dither: 0 }).toFile(path);

mkdirSync('public/pictures', { recursive: true });

const preview = await open('', { viewport: { width: 1200, height: 630 } });
await preview.addStyleTag({
  content: `.page.menu { display: grid; grid-template-columns: 840px; justify-content: center; padding: 24px }
    .page.menu > :not(header) { display: none } .page.menu h1 { font-size: 116px }
    html { scrollbar-gutter: auto !important } .page.menu > header { gap: 20px }
    .page.menu .marked-pair { max-width: none }`,
});
await save(await preview.screenshot(), 'public/pictures/preview.png');

const desktop = await open('play/?cards=10&seed=46&deal=2', {
  viewport: { width: 1440, height: 900 },
});
await play(desktop);
await save(await desktop.screenshot(), 'public/pictures/desktop.png');

const phone = await open('', PHONE);
const screens = [await phone.screenshot()];
await phone.getByRole('button', { name: 'Start' }).click();
await play(phone);
const board = await phone.screenshot();
await save(board, 'public/pictures/phone.png');

const table = await open('party/?game=shed', PHONE);
await table.getByRole('radio', { name: '4 players' }).check();
await table.evaluate(() => scrollTo(0, 0));
screens.push(board, await table.screenshot());
await table.getByRole('button', { name: 'Start' }).click();
screens.push(await withCards(table));

screens.push(await withCards(await open('ar/practice/?topic=fruit&words=ar&start', PHONE)));

const strip = sharp(screens, { join: { across: screens.length, shim: 32, background: '#fff' } });
await save(
  await sharp(await strip.png().toBuffer())
    .resize(2000)
    .toBuffer(),
  'docs/images/screens.png',
);

await browser.close();
await server.close();
