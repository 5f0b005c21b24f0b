// One pass over each built page, for what Astro has no option for.
import type { AstroIntegration } from 'astro';
import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { html, parse, serialize, defaultTreeAdapter as tree } from 'parse5';
import { minifySync, type Plugin } from 'vite';
import { jsonForScript } from '#i18n/texts.ts';
import { TARGET } from './floor.ts';
import { noteSections } from './sections.ts';
import {
  attribute,
  elementsIn,
  inlineCode,
  reachedFrom,
  readSite,
  textOf,
  type Element,
} from './site.ts';

/** What the build wrote, by address. */
interface Built {
  files: Map<string, string>;
  /** The scripts that each script imports. */
  imports: Map<string, string[]>;
  /** The sections of a language that each island or script uses. */
  sections: Map<string, string[]>;
}

const WHOLE_LANGUAGE = /(?<=id="texts">)[^<]*/;

function builtAt<T>(url: string, files: Map<string, T>): T {
  const file = files.get(url);
  if (file === undefined) throw new Error(`${url} is asked for, but was not built`);
  return file;
}

function create(tag: string, attributes: Record<string, string> = {}): Element {
  const list = Object.entries(attributes).map(([name, value]) => ({ name, value }));
  return tree.createElement(tag, html.NS.HTML, list);
}

const metaNamed = (name: string, elements: Element[]): Element | undefined =>
  elements.find((each) => each.tagName === 'meta' && attribute(each, 'name') === name);

/**
 * Writes a page's styles into it, if it asks: that saves a round trip before its first paint.
 * Astro would do it for every page or none, and shared sheets keep the offline copy small.
 */
function inlineStyles(head: Element, { files }: Built): void {
  const elements = elementsIn(head);
  const request = metaNamed('inline-styles', elements);
  if (!request) return;
  const style = create('style');
  for (const link of elements.filter((each) => attribute(each, 'rel') === 'stylesheet')) {
    if (attribute(link, 'data-never-inlined') !== undefined) continue;
    tree.insertText(style, builtAt(attribute(link, 'href') ?? '', files).trim());
    tree.detachNode(link);
  }
  tree.detachNode(request);
  tree.appendChild(head, style);
}

/** The addresses of a page's islands and scripts. */
function entriesIn(elements: Element[]): string[] {
  return elements.flatMap((each) => {
    if (each.tagName === 'script') return attribute(each, 'src') ?? [];
    if (each.tagName !== 'astro-island') return [];
    return ['component-url', 'renderer-url'].map((name) => attribute(each, name) ?? name);
  });
}

/** Cuts the language that `Site.astro` put in a page down to the sections that its scripts use. */
function trimTexts(elements: Element[], language: string, { sections }: Built): void {
  const script = elements.find((each) => attribute(each, 'id') === 'texts');
  if (!script) return;
  const used = entriesIn(elements).flatMap((url) => builtAt(url, sections));
  if (used.length === 0) return tree.detachNode(script);
  const kept = Object.entries(JSON.parse(language)).filter(([name]) => used.includes(name));
  tree.insertText(script, jsonForScript(Object.fromEntries(kept)));
}

/** Names a page's scripts in its head, which saves the round trips of finding them one by one. */
function preloadScripts(head: Element, elements: Element[], { imports }: Built): void {
  for (const href of reachedFrom(entriesIn(elements), (url) => builtAt(url, imports))) {
    tree.appendChild(head, create('link', { rel: 'modulepreload', href, fetchpriority: 'low' }));
  }
}

/** By their source, since most are the same on every page. */
const minifiedScripts = new Map<string, string>();

function minified(source: string): string {
  const { code, errors } = minifySync('page.js', source, { compress: { target: TARGET } });
  if (errors[0]) throw new Error(`A page's script is broken: ${errors[0].message}`);
  minifiedScripts.set(source, code);
  return code;
}

/** Minifies the scripts that are written into a page as text, which the bundler never sees. */
function minifyScripts(elements: Element[]): void {
  for (const script of elements) {
    if (script.tagName !== 'script' || attribute(script, 'type') || !textOf(script)) continue;
    const code = minifiedScripts.get(textOf(script)) ?? minified(textOf(script));
    script.childNodes = [];
    tree.insertText(script, code);
  }
}

/**
 * Adds a content security policy that allows this origin, the page's own inline code and the room
 * server that it names. Astro's own policy misses Solid's inline script.
 */
function addPolicy(head: Element, elements: Element[]): void {
  const styled = elements.find((each) => attribute(each, 'style') !== undefined);
  if (styled) {
    const tag = `<${styled.tagName} style="${attribute(styled, 'style')}">`;
    throw new Error(`The policy blocks a prerendered style. Set it from script: ${tag}`);
  }
  const hashes = (tag: 'script' | 'style'): string =>
    [...new Set(inlineCode(elements, tag))]
      .map((code) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`)
      .join(' ');
  const rooms = metaNamed('rooms-origin', elements);
  const needsWorkers = elements.some((each) => attribute(each, 'data-blob-workers') !== undefined);
  const content = [
    "default-src 'self'",
    `script-src 'self' ${hashes('script')}`,
    `style-src 'self' ${hashes('style')}`,
    ...(rooms ? [`connect-src 'self' ${attribute(rooms, 'content')}`] : []),
    ...(needsWorkers ? ["worker-src 'self' blob:"] : []),
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join('; ');
  // A policy covers only what follows it, and only the character set must come sooner.
  const [charset, next] = elementsIn(head);
  if (!charset || !next || !attribute(charset, 'charset')) {
    throw new Error('A page does not use the site’s head');
  }
  const policy = create('meta', { 'http-equiv': 'Content-Security-Policy', content });
  tree.insertBefore(head, policy, next);
}

export function finished(page: string, built: Built): string {
  // A whole language is most of a page at this point, and would take most of the parser's time.
  const language = WHOLE_LANGUAGE.exec(page)?.[0] ?? '';
  const document = parse(page.replace(WHOLE_LANGUAGE, ''));
  const elements = elementsIn(document);
  const head = elements.find(({ tagName }) => tagName === 'head');
  if (!head) throw new Error('A page has no head');
  inlineStyles(head, built);
  preloadScripts(head, elements, built);
  trimTexts(elements, language, built);
  minifyScripts(elements);
  // Last, because it holds a digest of what the others leave in the page.
  addPolicy(head, elementsIn(document));
  return serialize(document);
}

export function finishPages(base: string): AstroIntegration {
  const imports: Built['imports'] = new Map();
  const sections: Built['sections'] = new Map();
  const noteImports: Plugin = {
    name: 'note-imports',
    applyToEnvironment: ({ name }) => name === 'client',
    writeBundle(_, files) {
      for (const file of Object.values(files)) {
        if (file.type !== 'chunk') continue;
        const urls = file.imports.map((name) => base + name);
        imports.set(base + file.fileName, urls);
      }
    },
  };
  return {
    name: 'finish-pages',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => {
        updateConfig({ vite: { plugins: [noteImports, noteSections(base, sections)] } });
      },
      'astro:build:done': async ({ dir }) => {
        const files = readSite(fileURLToPath(dir), base);
        for (const [url, page] of files) {
          if (!url.endsWith('.html')) continue;
          const whole = finished(page, { files, imports, sections });
          await writeFile(new URL(url.slice(base.length), dir), whole);
        }
      },
    },
  };
}
