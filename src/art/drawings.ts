import type { SymbolId } from './catalogue.ts';

// For the build only: a browser gets the drawings as one sprite, never as script.
const FILES = import.meta.glob<string>('./symbols/*.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** What is inside an SVG file's root. */
export const contentOf = (file: string): string =>
  file
    .replace(/<\/?svg[^>]*>/g, '')
    .replace(/>\s+</g, '><')
    .trim();

function group(id: SymbolId): string {
  const file = FILES[`./symbols/${id}.svg`];
  if (!file) throw new Error(`The symbol "${id}" has no drawing in src/art/symbols/`);
  return `<g id="s-${id}">${contentOf(file)}</g>`;
}

/** The given drawings as one hidden SVG, which `Drawing` refers to. */
export function sprite(ids: readonly SymbolId[]): string {
  const groups = [...new Set(ids)].map(group).join('');
  return `<svg xmlns="http://www.w3.org/2000/svg" display="none"><defs>${groups}</defs></svg>`;
}
