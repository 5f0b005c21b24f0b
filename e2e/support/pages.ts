import { globSync } from 'node:fs';
import { LOCALES } from '../../src/i18n/locales.ts';

export const BUILT = process.env.OUT_DIR || 'dist';

/** The address of every built page, in every language, relative to the site's root. */
export const ALL_PAGES = globSync('**/index.html', { cwd: BUILT })
  .map((file) => file.replaceAll('\\', '/').replace('index.html', ''))
  .sort();

export const ENGLISH_PAGES = ALL_PAGES.filter((page) => !LOCALES.includes(page.split('/')[0]));
