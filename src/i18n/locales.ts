export const LOCALES = ['en', 'de', 'hr'] as const;
export type Locale = (typeof LOCALES)[number];

/** Served at the root; every other language has a folder. */
export const ROOT_LOCALE: Locale = 'en';

export const LANGUAGE_NAMES: Record<Locale, string> = {
  en: 'English',
  de: 'Deutsch',
  hr: 'Hrvatski',
};
