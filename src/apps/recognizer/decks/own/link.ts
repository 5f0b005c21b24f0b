// A deck as text for a link's fragment. docs/formats.md describes it.
import { parseJson } from '../../../../platform/storage/format.ts';
import { checksum, CHECKSUM_LENGTH } from '../../rules/code.ts';
import { photosIn } from '../../rules/own/item.ts';
import { isOwnDeck, type OwnDeck } from '../../rules/own/recipe.ts';

const VERSION = '1';
const MARK = '#deck=';

export type LinkRefusal = 'damaged' | 'newer';

/** The fragment that carries a deck. A deck with photos has none: they stay on the device. */
export function deckFragment({ name, items, languages }: OwnDeck): string | undefined {
  if (photosIn(items).length > 0) return undefined;
  const bytes = new TextEncoder().encode(JSON.stringify({ name, items, languages }));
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
    const json = new TextDecoder().decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)));
    const deck = parseJson(json);
    return isOwnDeck(deck) && !deck.id && photosIn(deck.items).length === 0 ? deck : 'damaged';
  } catch {
    return 'damaged';
  }
}
