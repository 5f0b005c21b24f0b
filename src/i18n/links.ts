import { ROOT_LOCALE, type Locale } from './locales.ts';

/** The address of a file in the site's root, under the base path. */
export function assetHref(file: string): string {
  return import.meta.env.BASE_URL + file;
}

/** The address of a page: `href('de', 'play/', { cards: 10 })`. The menu's route is `''`. */
export function href(
  locale: Locale,
  route: string,
  params: Record<string, string | number> = {},
): string {
  const query = String(new URLSearchParams(Object.entries(params).map(([k, v]) => [k, `${v}`])));
  const folder = locale === ROOT_LOCALE ? '' : `${locale}/`;
  return assetHref(folder + route + (query && `?${query}`));
}

/** A page's address in full, to send to someone else. */
export function fullHref(...page: Parameters<typeof href>): string {
  return new URL(href(...page), location.href).href;
}
