import { LOCALES, ROOT_LOCALE, type Locale } from './locales.ts';

export interface LocaleProps {
  locale: Locale;
}

/** The `getStaticPaths` of every page under `pages/[...locale]/`: one copy a language. */
export function localePaths(): { params: { locale?: string }; props: LocaleProps }[] {
  return LOCALES.map((locale) => ({
    params: { locale: locale === ROOT_LOCALE ? undefined : locale },
    props: { locale },
  }));
}
