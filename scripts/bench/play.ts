import { setTimeout as sleep } from 'node:timers/promises';
import {
  match,
  median,
  medianOf,
  ms,
  onPhone,
  quantile,
  readyAt,
  watchForPrerender,
  type Figures,
} from './phone.ts';

const SAMPLES = 7;
// A start is spread over several processes, and varies the most.
const START_SAMPLES = 11;
const ON_THE_MENU_MS = 2500;

export async function firstPaint(site: string): Promise<Figures> {
  const paintOf = (address: string): Promise<number> =>
    onPhone(async ({ page, slowDown }) => {
      await slowDown();
      await page.goto(site + address, { waitUntil: 'networkidle0' });
      return page.evaluate(
        () => performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? NaN,
      );
    });
  return {
    'Menu first painted': ms(await medianOf(SAMPLES, () => paintOf(''))),
    'Help first painted': ms(await medianOf(SAMPLES, () => paintOf('help/'))),
  };
}

export async function press(site: string): Promise<Figures> {
  const pressing = (isSlow: boolean): Promise<string> =>
    onPhone(async ({ page, slowDown }) => {
      if (isSlow) await slowDown();
      await page.goto(`${site}play/?cards=50`);
      await match(page, 48);
      const presses = await page.evaluate(() => window.notes.presses);
      return `${ms(median(presses))} (nine in ten within ${ms(quantile(presses, 0.9))})`;
    });
  return {
    'Correct press to next pair painted': await pressing(true),
    '  without throttling': await pressing(false),
  };
}

export async function start(site: string): Promise<Figures> {
  const startWith = (prerender: boolean): Promise<number> =>
    onPhone(
      async ({ page, slowDown }) => {
        const preparePrerendered = await watchForPrerender(page);
        await slowDown();
        await page.goto(site);
        await sleep(ON_THE_MENU_MS);
        await preparePrerendered();
        // By the console, which unlike storage does not wake the page loaded ahead.
        let liftedAt = NaN;
        page.on('console', (message) => {
          if (message.type() === 'debug') liftedAt = Number(message.text());
        });
        await page.evaluate(() =>
          addEventListener('pointerup', ({ timeStamp }) =>
            console.debug(`${performance.timeOrigin + timeStamp}`),
          ),
        );
        // The prerendered page may take over before the old one has acknowledged the tap.
        await page.tap('.primary').catch((error) => {
          if (!/Target closed/.test(error.message)) throw error;
        });
        // The page is left alone while it is timed.
        await sleep(ON_THE_MENU_MS);
        const shownAt = await readyAt(page);
        const origin = await page.evaluate(() => performance.timeOrigin);
        if (Number.isNaN(liftedAt)) throw new Error('The tap on Start was not heard');
        const wasPrerendered = origin < liftedAt - 100;
        if (wasPrerendered !== prerender)
          throw new Error(`The play page was ${prerender ? 'not ' : ''}prerendered`);
        return origin + shownAt - liftedAt;
      },
      { without: prerender ? [] : ['Prerender2'] },
    );
  return {
    'Start to first pair, prefetched': ms(await medianOf(START_SAMPLES, () => startWith(false))),
    '  prerendered': ms(await medianOf(START_SAMPLES, () => startWith(true))),
  };
}
