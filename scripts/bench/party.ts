import { match, median, ms, onPhone, type Figures } from './phone.ts';
import { pressTimes } from './play.ts';

const PRESSES = 24;
const TURNS = 3;
const SEATS = 4;

/** The seats score in turn, so nobody reaches 15. A point is given in the frame that is timed. */
const withFour = (site: string): Promise<number[]> =>
  onPhone(async ({ page, slowDown }) => {
    await slowDown();
    await page.goto(`${site}party/`, { waitUntil: 'networkidle0' });
    await page.$eval(`input[name=seats][value="${SEATS}"]`, (input) => input.click());
    await page.$eval('input[name=target][value="15"]', (input) => input.click());
    await page.$eval('button.primary', (start) => start.click());
    await match(page, PRESSES, (made) => [`seat-${made % SEATS}`, 'middle']);
    await page.waitForSelector(`[data-score="${SEATS - 1}"][data-value="${PRESSES / SEATS}"]`);
    return page.evaluate(() => window.notes.presses);
  });

/** The two take turns, since the machine's speed drifts. */
export async function party(site: string): Promise<Figures> {
  const [alone, together]: [number[], number[]] = [[], []];
  for (let turn = 0; turn < TURNS; turn++) {
    alone.push(...(await pressTimes(site, { count: PRESSES })));
    together.push(...(await withFour(site)));
  }
  const [one, four] = [median(alone), median(together)];
  return {
    'Press with four seats, against solo': `${(four / one).toFixed(2)} times (${ms(four)}, ${ms(one)})`,
  };
}
