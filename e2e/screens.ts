// Photographs every screen in one language, to look over a translation:
// `npm run screens -- ar [tour …] [--size 320x568] [--dark]`. It needs a built site.
import { chromium } from '@playwright/test';
import { mkdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import sharp from 'sharp';
import { clipped } from './support/clipped.ts';
import { serveRooms } from './support/room.ts';
import { guide, TOURS } from './support/screens.ts';
import { CHROMIUM_FLAGS, lightChromium } from '../scripts/chromium.ts';

const FOLDER = 'reports/screens';
const SHEET = { width: 2000, height: 1500, gap: 10 };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { size: { type: 'string', default: '320x568' }, dark: { type: 'boolean' } },
});
const [locale = 'en', ...chosen] = positionals;
const [width = 320, height = 568] = values.size.split('x').map(Number);

const server = await serveRooms();
const browser = await chromium.launch({ executablePath: lightChromium(), args: CHROMIUM_FLAGS });
const page = await browser.newPage({
  baseURL: server.url,
  viewport: { width, height },
  colorScheme: values.dark ? 'dark' : 'light',
  reducedMotion: 'reduce',
  serviceWorkers: 'block',
  hasTouch: true,
  locale: 'fi-FI',
});
page.setDefaultTimeout(15_000);

const shots = [];
const tools = await guide(page, server, locale, async (name) => {
  const faults = await clipped(page);
  // `clipped` doubles the text but not the media queries, which is true only of a phone's layout.
  if (width < 480) for (const fault of faults) console.log(`${name}: ${fault}`);
  const isCovered = (await page.locator('dialog[open]').count()) > 0;
  const clip = { x: 0, y: 0, width, height: SHEET.height };
  shots.push(await page.screenshot(isCovered ? {} : { fullPage: true, clip }));
});
for (const [name, tour] of Object.entries(TOURS)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  await tour(tools).catch((error) => {
    console.error(`The tour "${name}" stopped: ${error.message}`);
    process.exitCode = 1;
  });
}
await Promise.all([browser.close(), server.close()]);

// Down each column of a sheet, and then across.
const placed = [];
let [column, top] = [0, 0];
for (const input of shots) {
  const { height: tall } = await sharp(input).metadata();
  if (top + tall > SHEET.height) [column, top] = [column + 1, 0];
  placed.push({ input, column, top });
  top += tall + SHEET.gap;
}

mkdirSync(FOLDER, { recursive: true });
const across = Math.max(1, Math.floor(SHEET.width / (width + SHEET.gap)));
const sheets = Map.groupBy(placed, (shot) => Math.floor(shot.column / across));
for (const [number, onSheet] of sheets) {
  const file = `${FOLDER}/${locale}-${number + 1}.png`;
  const size = { width: across * (width + SHEET.gap), height: SHEET.height };
  await sharp({ create: { ...size, channels: 3, background: 'white' } })
    .composite(
      onSheet.map((shot) => ({ ...shot, left: (shot.column % across) * (width + SHEET.gap) })),
    )
    .toFile(file);
  console.log(file);
}
