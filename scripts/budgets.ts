// Holds the built site to its byte budgets. A kB is 1,000 bytes, gzipped.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parse } from 'parse5';
import { LOCALES, ROOT_LOCALE } from '#i18n/locales.ts';
import { sum } from '#lib/list.ts';
import { isNeededFor, languageAt } from '#platform/offline/parts.ts';
import { attribute, elementsIn, inlineCode, readSite } from './build/site.ts';

const FOLDER = process.env.OUT_DIR || 'dist';

/** Each of these shows a first pair without another page. */
const FIRST_PAGES = ['', 'play/'];

const FONT_OR_STYLES = /[^"'()]+\.(?:woff2|css)(?=["')])/g;
const CACHED = /"url":"([^"]+)"/g;

function contentOf(path: string): Buffer {
  if (!existsSync(join(FOLDER, path))) throw new Error(`${join(FOLDER, path)} is missing`);
  return readFileSync(join(FOLDER, path));
}

const base: string = JSON.parse(String(contentOf('manifest.webmanifest'))).scope;
const site = readSite(FOLDER, base);

const captures = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), (match) => match[1] ?? match[0]);

const pageAt = (route: string): string => String(contentOf(`${route}index.html`));

const folderOf = (locale: string): string => (locale === ROOT_LOCALE ? '' : `${locale}/`);

/** The pages of a language under some folders. The 404 page counts with the root language. */
function pagesIn(at: string, folders = ['']): string[] {
  const isIn = (path: string): boolean =>
    (LOCALES.map(folderOf).find((folder) => folder && path.startsWith(base + folder)) ?? '') ===
      at && folders.some((folder) => path.startsWith(base + at + folder));
  return [...site].flatMap(([path, text]) => (path.endsWith('.html') && isIn(path) ? text : []));
}

const firstPagesIn = (at: string): string[] => FIRST_PAGES.map((route) => pageAt(at + route));

const packed = (content: string | Buffer): number => gzipSync(content).length;

/** The bytes behind some addresses, each fetched once. */
const weigh = (urls: string[]): number =>
  sum([...new Set(urls)].map((url) => packed(contentOf(url.slice(base.length)))));

/** The build names all of a page's script files in its head. */
const scriptFiles = (page: string): string[] =>
  elementsIn(parse(page))
    .filter((element) => attribute(element, 'rel') === 'modulepreload')
    .flatMap((link) => attribute(link, 'href') ?? []);

const scriptBytes = (page: string): number =>
  weigh(scriptFiles(page)) + packed(inlineCode(elementsIn(parse(page)), 'script').join(''));

/** A page's styles name every face, and the browser fetches those of its language's scripts. */
const filesNamedIn = (page: string, at = ''): string[] =>
  captures(page, FONT_OR_STYLES).filter((url) => isNeededFor([languageAt(at)], url));

const secondFaceBytes = (at: string): number =>
  weigh(filesNamedIn(pageAt(at), at)) - weigh(filesNamedIn(pageAt(at)));

const allBytes = (page: string): number =>
  packed(page) + weigh([...scriptFiles(page), ...filesNamedIn(page), `${base}symbols.svg`]);

/** What a first visit fetches: the page that it lands on, the worker, and the copy in its language. */
function firstVisitBytes(at: string): number {
  const paths = captures(String(contentOf('worker.js')), CACHED);
  if (paths.length === 0) throw new Error('worker.js lists no files');
  const copy = paths.filter((path) => isNeededFor([languageAt(at)], path));
  return packed(pageAt(at)) + weigh(['worker.js', ...copy].map((path) => base + path));
}

interface Budget {
  name: string;
  kB: number;
  /** Given a language's folder. */
  bytes(at: string): number;
}

const BUDGETS: Budget[] = [
  {
    name: 'Script, menu to first pair',
    kB: 59,
    bytes: (at) => Math.max(...firstPagesIn(at).map(scriptBytes)),
  },
  {
    name: 'All, menu to first pair',
    kB: 107,
    bytes: (at) => Math.max(...firstPagesIn(at).map(allBytes)),
  },
  { name: 'And a face, if not Latin', kB: 24, bytes: secondFaceBytes },
  {
    name: 'Script, Match & Dash',
    kB: 117,
    bytes: (at) => Math.max(...pagesIn(at, ['dash/']).map(scriptBytes)),
  },
  {
    name: 'Script, score pad',
    kB: 90,
    bytes: (at) => Math.max(...pagesIn(at, ['pad/']).map(scriptBytes)),
  },
  {
    name: 'Script, heaviest page',
    kB: 165,
    bytes: (at) => Math.max(...pagesIn(at).map(scriptBytes)),
  },
  {
    name: 'Script files in help',
    kB: 0,
    bytes: (at) =>
      weigh(['', 'dash/', 'pad/'].flatMap((app) => scriptFiles(pageAt(`${at}${app}help/`)))),
  },
  { name: 'First visit, offline copy', kB: 1300, bytes: firstVisitBytes },
  { name: 'Sprite', kB: 12, bytes: () => weigh([`${base}symbols.svg`]) },
];

const faults = new Set<string>();

/** A budget's figure for one language. What is over or missing goes among the faults. */
function check({ name, kB, bytes }: Budget, locale: string): string {
  try {
    const found = bytes(folderOf(locale));
    if (found > kB * 1000) faults.add(`${name} (${locale}) is ${found - kB * 1000} bytes over`);
    return (found / 1000).toFixed(1);
  } catch (error) {
    faults.add(error instanceof Error ? error.message : String(error));
    return '-';
  }
}

const row = (name: string, ...cells: string[]): string =>
  name.padEnd(28) + cells.map((cell) => cell.padStart(8)).join('');

console.log(row('kB, gzipped', ...LOCALES, 'budget'));
for (const budget of BUDGETS) {
  const figures = LOCALES.map((locale) => check(budget, locale));
  console.log(row(budget.name, ...figures, String(budget.kB)));
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.size > 0 ? 1 : 0;
