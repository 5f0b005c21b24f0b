// A deck as text for a link's fragment. docs/formats.md describes it.
import { checksum, CHECKSUM_LENGTH } from '../../rules/code.ts';
import { isText, photosIn, symbolIn, type Face } from '../../rules/own/item.ts';
import { isOwnDeck, type OwnDeck } from '../../rules/own/recipe.ts';

const VERSION = '1';
const MARK = '#deck=';
/** Stands before a built-in symbol's id. Words hold no control character. */
const SYMBOL = '\v';

export type LinkRefusal = 'damaged' | 'newer';

/** Lines of cells, not JSON, which would make the QR code half as large again. */
function asLines({ name, languages = [], items }: OwnDeck): string {
  const cell = (face: Face): string => (isText(face) ? face : SYMBOL + symbolIn(face));
  return [[name, ...languages], ...items].map((cells) => cells.map(cell).join('\t')).join('\n');
}

function fromLines(text: string): unknown {
  const [[name, ...languages] = [], ...rows] = text.split('\n').map((line) => line.split('\t'));
  const face = (cell: string): unknown => (cell[0] === SYMBOL ? { symbol: cell.slice(1) } : cell);
  const items = rows.map((cells) => cells.map(face));
  return languages.length > 0 ? { name, items, languages } : { name, items };
}

/** The fragment that carries a deck. A deck with photos has none: they stay on the device. */
export function deckFragment(deck: OwnDeck): string | undefined {
  if (photosIn(deck.items).length > 0) return undefined;
  const bytes = new TextEncoder().encode(asLines(deck));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const text = VERSION + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return MARK + text + checksum(text);
}

/** Reads a fragment, less whatever a messenger stuck on its end. Nothing if it names no deck. */
export function deckInFragment(fragment: string): OwnDeck | LinkRefusal | undefined {
  if (!fragment.startsWith(MARK)) return undefined;
  const code = /^[\w-]*[a-z\d]/i.exec(fragment.slice(MARK.length))?.[0] ?? '';
  const text = code.slice(0, -CHECKSUM_LENGTH);
  if (!text || code !== text + checksum(text)) return 'damaged';
  if (!text.startsWith(VERSION)) return 'newer';
  try {
    const binary = atob(text.slice(1).replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
    const deck = fromLines(new TextDecoder().decode(bytes));
    return isOwnDeck(deck) ? deck : 'damaged';
  } catch {
    return 'damaged';
  }
}
