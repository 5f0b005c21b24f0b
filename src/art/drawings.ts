import { DRAWINGS, type SymbolId } from './catalogue.ts';
import { isExtraDrawing } from './dictionary/index.ts';

// For the build only: a browser gets the drawings as one sprite or in the page, never as script.
const FILES = import.meta.glob<string>('./{symbols,tiles,dictionary/drawings}/*.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** What is inside an SVG file's root. */
function contentOf(path: string): string {
  const file = FILES[`./${path}.svg`];
  if (!file) throw new Error(`There is no drawing at src/art/${path}.svg`);
  return file
    .replace(/<\/?svg[^>]*>/g, '')
    .replace(/>\s+</g, '><')
    .trim();
}

const group = (id: string): string =>
  `<g id="s-${id}">${contentOf(`${isExtraDrawing(id) ? 'dictionary/drawings' : 'symbols'}/${id}`)}</g>`;

/** The given drawings as one hidden SVG, which `Drawing` refers to. */
export function sprite(ids: readonly string[]): string {
  const groups = [...new Set(ids)].map(group).join('');
  return `<svg xmlns="http://www.w3.org/2000/svg" display="none"><defs>${groups}</defs></svg>`;
}

export interface TilePicture {
  /** What goes inside an SVG of 144 by 96. */
  markup: string;
  /** The drawings that it uses, which the page's sprite must hold. */
  symbols: SymbolId[];
}

export function tilePicture(name: string): TilePicture {
  const markup = contentOf(`tiles/${name}`);
  return { markup, symbols: DRAWINGS.main.filter((id) => markup.includes(`"#s-${id}"`)) };
}
