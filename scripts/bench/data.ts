import { SIZES } from '../../src/apps/recognizer/rules/run.ts';
import { itemAt, range, sum } from '../../src/lib/list.ts';
import { between, seeded } from '../../src/lib/random.ts';
import { medianOf, ms, onPhone, readyAt, type Figures } from './phone.ts';

const SAMPLES = 5;

/** Stored results of one player, a third at each size. */
function resultsOf(count: number): object {
  const random = seeded(count);
  const runs = range(count).map((seed) => {
    const cards = itemAt(SIZES, seed % SIZES.length);
    const splits = range(cards - 1).map(() => Math.round(between(random, 600, 4000)));
    const startedAt = 1_700_000_000_000 + seed * 600_000;
    return {
      name: 'Player',
      cards,
      seed,
      deal: 1,
      startedAt,
      wrongPicks: seed % 4,
      elapsedMs: sum(splits),
      splits,
    };
  });
  return { version: 1, runs };
}

export async function manyRuns(site: string): Promise<Figures> {
  const opening = (address: string, count: number): Promise<number> =>
    onPhone(async ({ page, slowDown }) => {
      // A picture, so that nothing of the page to be measured is cached.
      await page.goto(`${site}icons/icon-192.png`);
      await page.evaluate(
        (text) => localStorage.setItem('recognizer:results', text),
        JSON.stringify(resultsOf(count)),
      );
      await slowDown();
      await page.goto(site + address);
      return readyAt(page);
    });
  const figures: Figures = {};
  for (const address of ['rankings/', 'stats/']) {
    const empty = await medianOf(SAMPLES, () => opening(address, 0));
    const full = await medianOf(SAMPLES, () => opening(address, 2000));
    figures[`/${address} empty; with 2,000 runs`] =
      `${ms(empty)}; ${ms(full)} (${(full / empty).toFixed(2)} times)`;
  }
  return figures;
}

/** In the page: chooses a file, and times the import up to its report. */
function timeImport(text: string): Promise<number> {
  const input = document.querySelector<HTMLInputElement>('[type="file"]');
  const chosen = new DataTransfer();
  chosen.items.add(new File([text], 'backup.json'));
  const from = performance.now();
  return new Promise((resolve, reject) => {
    if (!input) return reject(new Error('There is no file input'));
    new MutationObserver(() => {
      const report = document.querySelector('[data-notice]')?.textContent;
      if (report?.startsWith('Imported')) resolve(performance.now() - from);
      else if (report) reject(new Error(report));
    }).observe(document, { subtree: true, childList: true });
    input.files = chosen.files;
    input.dispatchEvent(new Event('change'));
  });
}

export async function imports(site: string): Promise<Figures> {
  const times: string[] = [];
  for (const count of [5000, 10_000, 20_000]) {
    const text = JSON.stringify({
      format: 'recognizer-backup',
      version: 1,
      data: { results: resultsOf(count) },
    });
    const importing = (): Promise<number> =>
      onPhone(async ({ page, slowDown }) => {
        await page.goto(`${site}settings/`);
        await readyAt(page);
        await slowDown();
        return page.evaluate(timeImport, text);
      });
    times.push(ms(await medianOf(3, importing)));
  }
  return { 'Import of 5,000; 10,000; 20,000 runs': times.join('; ') };
}
