// @vitest-environment jsdom
import * as fc from 'fast-check';
import { beforeEach, describe, expect, it } from 'vitest';
import { clearAll, exportBackup, importBackup } from '../../src/platform/storage/backup.ts';
import { BACKED_UP } from '../../src/settings/stores.ts';
import { result, storedResults } from '../apps/recognizer/examples.ts';
import { damaged, junk, pathsIn } from './damage.ts';
import sample from './samples/backup-1.json';
import { blockStorage, fillStorage, inFreshTab, store, stored } from './tab.ts';

inFreshTab();
beforeEach(clearAll);

const TEXT = JSON.stringify(sample);
const NOTHING = { added: 0, bad: 0, overLimit: 0, unknown: 0 };
const take = (text) => importBackup(BACKED_UP, text);
const takeDamaged = (path, value) => take(JSON.stringify(damaged(sample, path, value)));
const exported = () => JSON.parse(exportBackup(BACKED_UP, sample.exportedAt));
const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

describe('a backup of format 1', () => {
  it.each([
    ['as it was written', TEXT],
    ['with CRLF and tabs', JSON.stringify(sample, null, '\t').replaceAll('\n', '\r\n')],
    ['with its accents taken apart', JSON.stringify(sample).normalize('NFD')],
    ['with its keys in another order', JSON.stringify(sample, reversed)],
  ])('imports whole %s, and only once', (_, file) => {
    expect(take(file)).toEqual({ ...NOTHING, added: 3 });
    expect(take(file)).toEqual(NOTHING);
    expect(exported()).toEqual(sample);
  });

  it('joins what is here, and takes only the settings that were not chosen here', () => {
    store('results', storedResults(result(5000)));
    store('settings', { version: 1, theme: 'light' });
    expect(take(TEXT)).toEqual({ ...NOTHING, added: 3 });
    expect(stored('results').runs).toHaveLength(3);
    expect(stored('settings')).toMatchObject({ theme: 'light', sound: true });
  });

  it('counts new results even where each pushes an old one out', () => {
    const runs = Array.from({ length: 2000 }, (_, startedAt) => ({
      ...result(99_000 - startedAt),
      startedAt,
    }));
    store('results', { version: 1, runs });
    expect(take(TEXT)).toEqual({ ...NOTHING, added: 3, overLimit: 2 });
    expect(stored('results').runs).toHaveLength(2000);
  });

  it('counts the older results that a full store has no room for', () => {
    const runsFrom = (first, length) =>
      Array.from({ length }, (_, index) => ({ ...result(9000), startedAt: first + index }));
    store('results', { version: 1, runs: runsFrom(1000, 2000) });
    // Of equal times the ten earliest are the top ten, and so are kept.
    const outcome = takeDamaged(['data'], { results: { version: 1, runs: runsFrom(1, 500) } });
    expect(outcome).toEqual({ ...NOTHING, added: 10, overLimit: 490 });
  });

  it('counts a stray key and takes the rest', () => {
    expect(takeDamaged(['data', 'notes'], 'mine')).toEqual({ ...NOTHING, added: 3, unknown: 1 });
  });

  it('counts a bad row and takes the rest', () => {
    const path = ['data', 'results', 'runs', 0, 'elapsedMs'];
    expect(takeDamaged(path, 'soon')).toEqual({ ...NOTHING, added: 2, bad: 1 });
  });

  it('is merged or refused whole, whatever part of it is damaged', async () => {
    await fc.assert(
      fc.property(fc.constantFrom(...pathsIn(sample)), junk, (path, value) => {
        clearAll();
        const outcome = takeDamaged(path, value);
        if (typeof outcome === 'string') expect(localStorage).toHaveLength(0);
        else if (path.length > 4) expect(outcome.added).toBeGreaterThanOrEqual(2);
        expect(exported().aside).toEqual({});
      }),
      { numRuns: 500 },
    );
  });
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
  ])('names its cause: %s (%#)', (cause, file) => {
    expect(take(file)).toBe(cause);
    expect(localStorage).toHaveLength(0);
  });

  it.each([
    ['full', () => fillStorage(450)],
    ['newer', () => store('duels', { version: 999 })],
  ])('takes back what it had merged when storage turns out %s', (cause, trouble) => {
    store('results', storedResults(result(5000)));
    trouble();
    const before = { ...localStorage };
    expect(take(TEXT)).toBe(cause);
    expect({ ...localStorage }).toEqual(before);
    expect(exported().data.results).toEqual(storedResults(result(5000)));
  });

  it('says that storage is blocked', () => {
    blockStorage();
    expect(take(TEXT)).toBe('blocked');
  });
});

describe('an export', () => {
  it('is plain ASCII', () => {
    take(TEXT);
    expect(exportBackup(BACKED_UP, 0)).toMatch(/^[ -~]+$/);
  });

  it('holds what this release cannot read', () => {
    store('results', '{"version":1,"ru');
    store('duels', { version: 999, future: true });
    const { data, aside } = exported();
    expect(data.duels).toEqual({ version: 999, future: true });
    expect(Object.values(aside)).toEqual(['{"version":1,"ru']);
  });
});

it('clears this site’s keys and stores, and no other site’s', () => {
  localStorage.setItem('recognizer-fan-club', 'theirs');
  store('results', '{');
  take(TEXT);
  clearAll();
  expect(Object.keys(localStorage)).toEqual(['recognizer-fan-club']);
  for (const saved of BACKED_UP) expect(saved.$value.get()).toEqual(saved.empty);
});
