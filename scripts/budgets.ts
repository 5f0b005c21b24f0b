// Holds the built site to its byte budgets. A kB is 1,000 bytes, gzipped.
import { existsSync, globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { LOCALES, ROOT_LOCALE } from '../src/i18n/locales.ts';
import { sum } from '../src/lib/list.ts';
import { scriptsOf, type BuiltSite } from './build/preloads.ts';

const FOLDER = process.env.OUT_DIR || 'dist';

const PAD_PAGES = ['', 'setup/', 'game/', 'history/'];

const INLINE_SCRIPT = /<script(?: [^>]*)?>(.*?)<\/script>/gs;
const SCRIPT_FILE = /<script [^>]*src="([^"]+)"[^>]*>/g;
const FONT_OR_STYLES = /[^"'()]+\.(?:woff2|css)(?=["')])/g;
const CACHED = /"url":"([^"]+)"/g;

function contentOf(path: string): Buffer {
  if (!existsSync(join(FOLDER, path))) throw new Error(`${join(FOLDER, path)} is missing`);
  return readFileSync(join(FOLDER, path));
}

const base: string = JSON.parse(String(contentOf('manifest.webmanifest'))).scope;
const site: BuiltSite = new Map(
  globSync('**/*.js', { cwd: FOLDER }).map((path) => [
    base + path.replaceAll('\\', '/'),
    String(contentOf(path)),
  ]),
);

const captures = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), (match) => match[1] ?? match[0]);

const pageAt = (route: string): string => String(contentOf(`${route}index.html`));

const packed = (content: string | Buffer): number => gzipSync(content).length;

/** The bytes behind some addresses, each fetched once. */
const weigh = (urls: string[]): number =>
  sum([...new Set(urls)].map((url) => packed(contentOf(url.slice(base.length)))));

const scriptFiles = (page: string): string[] => [
  ...scriptsOf(page, site),
  ...captures(page, SCRIPT_FILE),
];

function scriptBytes(...routes: string[]): number {
  const pages = routes.map(pageAt);
  const inline = pages.map((page) => packed(captures(page, INLINE_SCRIPT).join('')));
  return weigh(pages.flatMap(scriptFiles)) + sum(inline);
}

function allBytes(...routes: string[]): number {
  const pages = routes.map(pageAt);
  const files = pages.flatMap((page) => [...scriptFiles(page), ...captures(page, FONT_OR_STYLES)]);
  return sum(pages.map(packed)) + weigh([...files, `${base}symbols.svg`]);
}

/** The script files of a page, less the one that registers the worker and what that imports. */
function bytesBesideRegistration(route: string): number {
  const page = pageAt(route);
  const registration = [...page.matchAll(SCRIPT_FILE)]
    .filter(([, url = '']) => site.get(url)?.includes('serviceWorker'))
    .flatMap(([tag]) => scriptsOf(tag, site));
  return weigh(scriptFiles(page).filter((url) => !registration.includes(url)));
}

function cacheBytes(): number {
  const paths = captures(String(contentOf('worker.js')), CACHED);
  if (paths.length === 0) throw new Error('worker.js lists no files');
  return weigh(paths.map((path) => base + path));
}

interface Budget {
  name: string;
  kB: number;
  /** Given a language's folder. */
  bytes(at: string): number;
}

const BUDGETS: Budget[] = [
  { name: 'Script, menu to first pair', kB: 45, bytes: (at) => scriptBytes(at, `${at}play/`) },
  { name: 'All, menu to first pair', kB: 95, bytes: (at) => allBytes(at, `${at}play/`) },
  { name: 'Script, Match & Dash', kB: 60, bytes: (at) => scriptBytes(`${at}dash/`) },
  {
    name: 'Script, score pad',
    kB: 60,
    bytes: (at) => Math.max(...PAD_PAGES.map((page) => scriptBytes(`${at}pad/${page}`))),
  },
  {
    name: 'Other script files in help',
    kB: 0,
    bytes: (at) =>
      sum(['', 'dash/', 'pad/'].map((app) => bytesBesideRegistration(`${at}${app}help/`))),
  },
  { name: 'Offline cache', kB: 1300, bytes: cacheBytes },
  { name: 'Sprite', kB: 12, bytes: () => weigh([`${base}symbols.svg`]) },
];

const faults = new Set<string>();

/** A budget's figure for one language. What is over or missing goes among the faults. */
function check({ name, kB, bytes }: Budget, locale: string): string {
  try {
    const found = bytes(locale === ROOT_LOCALE ? '' : `${locale}/`);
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
