import { globSync } from 'node:fs';
import { LOCALES, ROOT_LOCALE } from '#i18n/locales.ts';

export const BUILT = process.env.OUT_DIR || 'dist';

export const folderOf = (locale) => (locale === ROOT_LOCALE ? '' : `${locale}/`);

/** Each language's folder: '', 'de/' and so on. */
export const FOLDERS = LOCALES.map(folderOf);

/** The address of every built page, in every language, relative to the site's root. */
const ALL_PAGES = globSync('**/index.html', { cwd: BUILT })
  .map((file) => file.replaceAll('\\', '/').replace('index.html', ''))
  .sort();

export const ENGLISH_PAGES = ALL_PAGES.filter((page) => !LOCALES.includes(page.split('/')[0]));
