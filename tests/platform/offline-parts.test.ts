import { expect, it } from 'vitest';
import { isNeededFor, translated } from '#platform/offline/parts.ts';

const SHARED = ['404.html', '_astro/site.a1.js', '_astro/Latn.B-c_1.woff2', 'dictionary/hr.json'];
const ENGLISH = ['index.html', 'decks/index.html', 'manifest.webmanifest'];
const GERMAN = ['de/index.html', 'de/decks/index.html', 'de/manifest.webmanifest'];
const FACES = ['_astro/Cyrl.B-c_1.woff2', '_astro/Arab.B-c_1.woff2'];

it.each([
  [['en'], ENGLISH],
  [['de'], GERMAN],
  [
    ['en', 'de'],
    [...ENGLISH, ...GERMAN],
  ],
  [['uk'], [FACES[0]]],
])('a copy in %j holds what all languages share, and their own files', (languages, own) => {
  const site = [...SHARED, ...ENGLISH, ...GERMAN, ...FACES];
  expect(site.filter((file) => isNeededFor(languages, file))).toEqual([...SHARED, ...own]);
});

it('finds a page in another language', () => {
  expect(translated('decks/index.html', 'de')).toBe('de/decks/index.html');
  expect(translated('de/decks/index.html', 'hr')).toBe('hr/decks/index.html');
  expect(translated('de/index.html', 'en')).toBe('index.html');
});
