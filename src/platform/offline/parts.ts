// Which of the site's files an offline copy needs. Paths are relative to the site's root.
import { LOCALES, ROOT_LOCALE, scriptOf, type Locale } from '#i18n/locales.ts';

const PAGE_OR_MANIFEST = /(^|\/)(index\.html|manifest\.webmanifest)$/;
/** A face is named after its script. Every page has Latin letters, if only in its figures. */
const OTHER_FACE = /\/(?!Latn)([A-Z][a-z]{3})\.[\w-]+\.woff2$/;

const folderOf = (path: string): Locale | undefined =>
  LOCALES.find((locale) => path.startsWith(`${locale}/`));

/** The language of a page's address or file. */
export const languageAt = (path: string): Locale => folderOf(path) ?? ROOT_LOCALE;

/** The language that a file belongs to, unless all of them share it. */
export const ownerOf = (path: string): Locale | undefined =>
  PAGE_OR_MANIFEST.test(path) ? languageAt(path) : folderOf(path);

/** The path of the same page in another language. */
export function translated(path: string, to: Locale): string {
  const route = folderOf(path) ? path.slice(path.indexOf('/') + 1) : path;
  return to === ROOT_LOCALE ? route : `${to}/${route}`;
}

export function isNeededFor(languages: readonly Locale[], path: string): boolean {
  const script = OTHER_FACE.exec(path)?.[1];
  if (script) return languages.some((language) => scriptOf(language) === script);
  const owner = ownerOf(path);
  return !owner || languages.includes(owner);
}
