// Takes the pictures of the README, the manifest and link previews from the site itself.
import { chromium, type Page } from '@playwright/test';
import { mkdirSync } from 'node:fs';
import sharp from 'sharp';
import { findAnswer } from './board.ts';
import { CHROMIUM_FLAGS, ensureChromium } from './chromium.ts';
import { buildAndServe } from './site.ts';

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };
const SPLITS_MS = [1200, 900, 1600, 3400, 1400, 1100, 2100, 1800, 1300];

const server = await buildAndServe('pictures');
const browser = await chromium.launch({ executablePath: ensureChromium(), args: CHROMIUM_FLAGS });

async function open(address: string, screen: Parameters<typeof browser.newPage>[0]): Promise<Page> {
  const page = await browser.newPage({ ...screen, serviceWorkers: 'block', bypassCSP: true });
  await page.goto(server.url + address, { waitUntil: 'networkidle' });
  return page;
}

async function play(page: Page, splits: number[]): Promise<void> {
  for (const ms of splits) {
    await page.waitForTimeout(ms);
    const answer = await page.evaluate(findAnswer, undefined);
    if (answer) await page.mouse.click(answer.x, answer.y);
  }
  await page.waitForTimeout(500);
}

const save = (picture: Buffer, path: string): Promise<unknown> =>
  sharp(picture).png({ palette: true, dither: 0 }).toFile(path);

mkdirSync('public/pictures', { recursive: true });

const preview = await open('', { viewport: { width: 1200, height: 630 } });
await preview.addStyleTag({
  content: `.page.menu { display: grid; grid-template-columns: 840px; justify-content: center; padding: 24px }
    .page.menu > :not(header) { display: none } .page.menu h1 { font-size: 116px }`,
});
await save(await preview.screenshot(), 'public/pictures/preview.png');

const desktop = await open('play/?cards=10&seed=46', { viewport: { width: 1440, height: 900 } });
await play(desktop, SPLITS_MS.slice(0, 3));
await save(await desktop.screenshot(), 'public/pictures/desktop.png');

const phone = await open('', PHONE);
const screens = [await phone.screenshot()];
await phone.getByRole('button', { name: 'Start' }).click();
await play(phone, SPLITS_MS.slice(0, 3));
const board = await phone.screenshot();
await save(board, 'public/pictures/phone.png');
await play(phone, SPLITS_MS.slice(3));
await phone.waitForTimeout(2500);
screens.push(board, await phone.screenshot());

const strip = sharp(screens, { join: { across: screens.length, shim: 32, background: '#fff' } });
await save(
  await sharp(await strip.png().toBuffer())
    .resize(1500)
    .toBuffer(),
  'docs/images/screens.png',
);

await browser.close();
await server.close();
