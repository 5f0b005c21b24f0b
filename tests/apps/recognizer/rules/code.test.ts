import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checksum } from '#lib/link-code.ts';
import { encode, resultQuery } from '#recognizer/rules/code.ts';
import { decode, missesIn, resultIn } from '#recognizer/rules/code-reader.ts';
import { range } from '#lib/list.ts';
import { MAX_SEED } from '#lib/random.ts';
import { asInCode, finishedRuns, recordings } from '../examples.ts';
import sample from '../samples/link-1.json';

const CODE = new URL(sample.link).searchParams.get('c');
const RECORDING = asInCode(sample.recording);
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_'];
const signed = (text) => text + checksum(text);
const notRefused = (codes) => codes.filter((code) => decode(code) !== 'damaged');

describe('a challenge link', () => {
  it('opens as it did when format 1 was released', () => {
    expect(decode(CODE)).toEqual(RECORDING);
    expect(encode(RECORDING)).toBe(CODE);
  });

  it('carries any run, in characters that no messenger rewrites', async () => {
    await fc.assert(
      fc.property(recordings, (recording) => {
        expect(encode(recording)).toMatch(/^[\w-]+[a-f\d]$/);
        expect(decode(encode(recording))).toEqual(recording);
      }),
      { numRuns: 500 },
    );
  });

  it('is under 400 characters for 50 slow cards and a long name', () => {
    const splits = range(49).map(() => 60_000);
    const name = 'Đurđica Šimunović-Čačić';
    const code = encode({ name, cardCount: 50, seed: MAX_SEED, dealVersion: 1, splits });
    expect(sample.link.replace(CODE, code).length).toBeLessThan(400);
  });

  it.each([
    ').',
    '.',
    ',',
    '!',
    '"',
    '>',
    '…',
    '_',
    '*',
    '%20',
    '/',
    '&utm_source=a',
    '?fbclid=1',
    '#x',
  ])('opens with %s stuck on its end', (tail) => {
    expect(decode(new URL(sample.link + tail).searchParams.get('c'))).toEqual(RECORDING);
  });

  it('is missing when the address has none', () => {
    expect([decode(null), decode('')]).toEqual(['missing', 'missing']);
  });

  it('is refused when cut anywhere, from either end', async () => {
    await fc.assert(
      fc.property(recordings, (recording) => {
        const code = encode(recording);
        const cuts = range(code.length - 1).flatMap((at) => [
          code.slice(0, at + 1),
          code.slice(at + 1),
        ]);
        expect(notRefused(cuts)).toEqual([]);
      }),
    );
  });

  it('is refused when any character is changed, added, dropped or swapped', () => {
    const altered = [...CODE].flatMap((letter, at) => {
      const [before, after] = [CODE.slice(0, at), CODE.slice(at + 1)];
      const middles = [...LETTERS, ' ', '.'].flatMap((other) => [other, other + letter]);
      const swapped = before + after.charAt(0) + letter + after.slice(1);
      return [swapped, ...['', ...middles].map((middle) => before + middle + after)];
    });
    expect(notRefused(altered.filter((code) => code.trim() !== CODE))).toEqual([]);
  });

  it('is known to be from a newer release, by its format or its deal', () => {
    expect(decode(signed('6AAAA'))).toBe('newer');
    expect(decode(encode({ ...RECORDING, dealVersion: 99 }))).toBe('newer');
  });

  it.each([
    { cardCount: 11 },
    { dealVersion: 0 },
    { seed: MAX_SEED + 1 },
    { splits: [1, 2, 3], name: '' },
    { splits: range(9).map(() => 2 ** 53) },
  ])('is refused when it is whole but holds no run: %j', (fault) => {
    expect(decode(encode({ ...RECORDING, ...fault }))).toBe('damaged');
  });

  it('tidies the name that it is handed', () => {
    const nameIn = (name) => decode(encode({ ...RECORDING, name })).name;
    expect(nameIn(' ')).toBe('Player');
    expect(nameIn('x'.repeat(500))).toBe('x'.repeat(24));
  });

  it('is refused when it is any other text', async () => {
    await fc.assert(
      fc.property(fc.string({ unit: 'binary', minLength: 1 }), (text) => {
        expect(decode(text)).toBe('damaged');
        expect(['damaged', 'newer']).toContain(decode(signed(`1${text}`)));
      }),
    );
  });
});

describe('a result in an address', () => {
  it('comes back whole', async () => {
    await fc.assert(
      fc.property(finishedRuns, (run) => {
        expect(resultIn(new URLSearchParams(resultQuery(run)))).toEqual(run);
      }),
    );
  });

  it.each([
    'at=1&wrong=0',
    `run=${CODE}`,
    `run=${CODE}&at=soon&wrong=0`,
    `run=${CODE}&at=1&wrong=-1`,
    `run=${CODE}&at=${'9'.repeat(16)}&wrong=0`,
  ])('is no result as ?%s', (query) => {
    expect(resultIn(new URLSearchParams(query))).toBeUndefined();
  });
});

it('carries where the wrong picks were', () => {
  const misses = [
    { match: 0, symbol: 'bird' },
    { match: 48, symbol: 'compass' },
  ];
  const query = resultQuery({ ...RECORDING, startedAt: 1, wrongPicks: 3 }, misses);
  expect(missesIn(query.miss)).toEqual(misses);
});
