import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The text of every page, script and style sheet, by its address. */
export type BuiltSite = Map<string, string>;

export function readSite(folder: string, base: string): BuiltSite {
  return new Map(
    globSync('**/*.{html,js,css}', { cwd: folder }).map((path) => [
      base + path.replaceAll('\\', '/'),
      readFileSync(join(folder, path), 'utf8'),
    ]),
  );
}

export function textAt(url: string, site: BuiltSite): string {
  const text = site.get(url);
  if (text === undefined) throw new Error(`${url} is asked for, but was not built`);
  return text;
}

/** The code between each pair of these tags in a page. */
export function inlineCode(html: string, tag: 'script' | 'style'): string[] {
  const found = html.matchAll(new RegExp(`<${tag}(?: [^>]*)?>(.*?)</${tag}>`, 'gs'));
  return [...found].flatMap(([, code]) => code || []);
}
