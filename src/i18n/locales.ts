/** The site's languages, each by its own name. Each has a folder in `messages/` and in `content/`. */
export const LANGUAGE_NAMES = {
  en: 'English',
  de: 'Deutsch',
  hr: 'Hrvatski',
  es: 'Español',
  fr: 'Français',
  uk: 'Українська',
  ar: 'العربية',
};

export type Locale = keyof typeof LANGUAGE_NAMES;

const isLocale = (tag: string): tag is Locale => Object.hasOwn(LANGUAGE_NAMES, tag);

export const LOCALES: Locale[] = Object.keys(LANGUAGE_NAMES).filter(isLocale);

const RIGHT_TO_LEFT = ['ar', 'fa', 'he', 'ur'];

export const directionOf = (tag: string): 'ltr' | 'rtl' =>
  RIGHT_TO_LEFT.includes(tag) ? 'rtl' : 'ltr';

/** The script that a language is written in, such as `Cyrl`. `ui/font/` has a face of each name. */
export const scriptOf = (tag: string): string => new Intl.Locale(tag).maximize().script ?? 'Latn';

/** Served at the root; every other language has a folder. */
export const ROOT_LOCALE: Locale = 'en';

/** The language that a tag names, or else the root's. */
export const localeOf = (tag = ''): Locale => (isLocale(tag) ? tag : ROOT_LOCALE);

/** The `getStaticPaths` of every page under `pages/[...locale]/`: one copy a language. */
export function localePaths(): { params: { locale?: string } }[] {
  return LOCALES.map((locale) => ({
    params: { locale: locale === ROOT_LOCALE ? undefined : locale },
  }));
}
