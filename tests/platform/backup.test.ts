// @vitest-environment jsdom
import * as fc from 'fast-check';
import { beforeEach, describe, expect, it } from 'vitest';
import { clearAll, exportBackup, importBackup, readBackup } from '#platform/storage/backup.ts';
import { range } from '#lib/list.ts';
import { BACKED_UP } from '#settings/backup.ts';
import { result, storedResults } from '../apps/recognizer/examples.ts';
import { damaged, junk, pathsIn } from './damage.ts';
import sample from './samples/backup-1.json';
import { blockStorage, fillStorage, inFreshTab, store, stored } from './tab.ts';

inFreshTab();
beforeEach(clearAll);

const TEXT = JSON.stringify(sample);
const NOTHING = { added: 0, classwork: 0, bad: 0, overLimit: 0, unknown: 0 };
async function take(text) {
  const backup = readBackup(text);
  return typeof backup === 'string' ? backup : importBackup(BACKED_UP, backup);
}
const takeDamaged = (path, value) => take(JSON.stringify(damaged(sample, path, value)));
const exported = async () => JSON.parse(await exportBackup(BACKED_UP, sample.exportedAt));
const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

describe('a backup of format 1', () => {
  it.each([
    ['as it was written', TEXT],
    ['with CRLF and tabs', JSON.stringify(sample, null, '\t').replaceAll('\n', '\r\n')],
    ['with its accents taken apart', JSON.stringify(sample).normalize('NFD')],
    ['with its keys in another order', JSON.stringify(sample, reversed)],
  ])('imports whole %s, and only once', async (_, file) => {
    expect(await take(file)).toEqual({ ...NOTHING, added: 3 });
    expect(await take(file)).toEqual(NOTHING);
    const results = { ...sample.data.results, version: 2 };
    // Duels come back among the parties, as modes/party.test.ts shows field by field.
    const { duels, ...data } = sample.data;
    const parties = {
      version: 2,
      parties: duels.duels.map(({ names, seed }) => expect.objectContaining({ names, seed })),
    };
    expect(await exported()).toEqual({ ...sample, data: { ...data, results, parties } });
  });

  it('joins what is here, and takes only the settings that were not chosen here', async () => {
    store('results', storedResults(result(5000)));
    store('settings', { version: 1, theme: 'light' });
    expect(await take(TEXT)).toEqual({ ...NOTHING, added: 3 });
    expect(stored('results').runs).toHaveLength(3);
    expect(stored('settings')).toMatchObject({ theme: 'light', sound: true });
  });

  it('counts a stray key and takes the rest', async () => {
    expect(await takeDamaged(['data', 'notes'], 'mine')).toEqual({
      ...NOTHING,
      added: 3,
      unknown: 1,
    });
  });

  it('counts a bad row and takes the rest', async () => {
    const path = ['data', 'results', 'runs', 0, 'elapsedMs'];
    expect(await takeDamaged(path, 'soon')).toEqual({ ...NOTHING, added: 2, bad: 1 });
  });

  it('is merged or refused whole, whatever part of it is damaged', async () => {
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...pathsIn(sample)), junk, async (path, value) => {
        await clearAll();
        const outcome = await takeDamaged(path, value);
        if (typeof outcome === 'string') expect(localStorage).toHaveLength(0);
        else if (path.length > 4) expect(outcome.added).toBeGreaterThanOrEqual(2);
        expect((await exported()).aside).toEqual({});
      }),
      { numRuns: 500 },
    );
  });
});

describe('a backup of all three games', () => {
  const SAMPLES = import.meta.glob('../apps/*/samples/*.json', { eager: true, import: 'default' });
  const keys = BACKED_UP.flatMap((one) => one.keys ?? one).map(({ format }) => format.key);
  const samplesOf = (key) => {
    const [name, app = 'recognizer'] = key.split(':').reverse();
    return range(9).flatMap(
      (version) => SAMPLES[`../apps/${app}/samples/${name}-${version}.json`] ?? [],
    );
  };

  it.each([0, 1, -1])('opens whole with each key’s sample %i, and then round-trips', async (at) => {
    const sampleOf = (key) => samplesOf(key).at(at) ?? samplesOf(key).at(-1);
    const data = Object.fromEntries(keys.filter(sampleOf).map((key) => [key, sampleOf(key)]));
    expect(Object.keys(data)).toEqual(keys.filter((key) => key !== 'settings'));
    const outcome = await importBackup(BACKED_UP, { data });
    expect(outcome).toEqual({
      ...NOTHING,
      added: expect.any(Number),
      classwork: expect.any(Number),
    });
    expect(await importBackup(BACKED_UP, { data })).toEqual(NOTHING);

    const first = await exported();
    await clearAll();
    expect(await importBackup(BACKED_UP, first)).toEqual(outcome);
    expect(await exported()).toEqual(first);
  });

  it.each(['homework', 'hand-ins', 'homework-tries', 'room-games', 'progress'])(
    'counts no row of %s as a result',
    async (key) => {
      const value = samplesOf(key).at(-1);
      const classwork = Object.values(value).find(Array.isArray).length;
      expect(await importBackup(BACKED_UP, { data: { [key]: value } })).toEqual({
        ...NOTHING,
        classwork,
      });
    },
  );
});

describe('an import that changes nothing', () => {
  it.each([
    ['empty', ''],
    ['empty', '\ufeff\r\n'],
    ['unreadable', TEXT.slice(0, -9)],
    ['unreadable', '\ufffdPNG'],
    ['foreign', '{"name":"a package"}'],
    ['foreign', '[]'],
    ['newerFile', JSON.stringify({ ...sample, version: 2 })],
    ['newerFile', JSON.stringify(damaged(sample, ['data', 'duels', 'version'], 2))],
  ])('names its cause: %s (%#)', async (cause, file) => {
    expect(await take(file)).toBe(cause);
    expect(localStorage).toHaveLength(0);
  });

  it.each([
    ['full', () => fillStorage(450)],
    ['newer', () => store('parties', { version: 999 })],
  ])('takes back what it had merged when storage turns out %s', async (cause, trouble) => {
    store('results', storedResults(result(5000)));
    trouble();
    const before = { ...localStorage };
    expect(await take(TEXT)).toBe(cause);
    expect({ ...localStorage }).toEqual(before);
    expect((await exported()).data.results).toEqual(storedResults(result(5000)));
  });

  it('says that storage is blocked', async () => {
    blockStorage();
    expect(await take(TEXT)).toBe('blocked');
  });
});

describe('an export', () => {
  it('is plain ASCII', async () => {
    await take(TEXT);
    expect(await exportBackup(BACKED_UP, 0)).toMatch(/^[ -~]+$/);
  });

  it('holds what this release cannot read', async () => {
    store('results', '{"version":1,"ru');
    store('parties', { version: 999, future: true });
    const { data, aside } = await exported();
    expect(data.parties).toEqual({ version: 999, future: true });
    expect(Object.values(aside)).toEqual(['{"version":1,"ru']);
  });
});

it('clears this site’s keys and stores, and no other site’s', async () => {
  localStorage.setItem('recognizer-fan-club', 'theirs');
  store('results', '{');
  await take(TEXT);
  await clearAll();
  expect(Object.keys(localStorage)).toEqual(['recognizer-fan-club']);
  for (const saved of BACKED_UP.flatMap((one) => one.keys ?? one))
    expect(saved.$value.get()).toEqual(saved.empty);
});
