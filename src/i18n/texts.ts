// The page's language and texts, for any code that runs for a page: `t.room.title`.
import type english from '#messages/en/index.ts';
import { localeOf, type Locale } from './locales.ts';

export type Catalogue = typeof english;

export interface Messages extends Catalogue {
  /** What each language calls the symbols, for a deck that mixes drawings and words. */
  symbolsIn: Record<string, Catalogue['symbols']>;
}

export interface Language {
  locale: Locale;
  messages: Messages;
}

/** JSON that no message can break out of, as one holding `</script>` would. */
export const jsonForScript = (messages: object): string =>
  JSON.stringify(messages).replaceAll('<', '\\u003c');

let ofPage: Language | undefined;

/** A page carries the sections of its language that its islands use. */
let language = (): Language =>
  (ofPage ??= {
    locale: localeOf(document.documentElement.lang),
    messages: JSON.parse(document.getElementById('texts')?.textContent ?? ''),
  });

/** For the build, which renders pages of every language and so has no one page to read. */
export function readLanguageFrom(source: () => Language): void {
  language = source;
}

export const locale = (): Locale => language().locale;

/** For numbers and dates. Browsers differ on Arabic's digits, and the clock and the codes have 0 to 9. */
export const numberLocale = (): string => `${locale()}-u-nu-latn`;

/**
 * Always name the section in place, as in `t.room`: that is how the build knows which sections a
 * page needs. Read it inside a function, since a module is loaded once for all languages.
 */
export const t = new Proxy<Messages>(Object.create(null), {
  get: (_, section: keyof Messages) => language().messages[section],
});
