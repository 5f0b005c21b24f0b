import { LOCALES, ROOT_LOCALE } from './locales.ts';

/** The `getStaticPaths` of every page under `pages/[...locale]/`: one copy a language. */
export function localePaths(): { params: { locale?: string } }[] {
  return LOCALES.map((locale) => ({
    params: { locale: locale === ROOT_LOCALE ? undefined : locale },
  }));
}
