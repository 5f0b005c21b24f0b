import { getEntry, type CollectionEntry } from 'astro:content';
import type { Locale } from '../i18n/locales.ts';

export async function helpEntry(locale: Locale, app: string): Promise<CollectionEntry<'help'>> {
  const entry = await getEntry('help', `${locale}/${app}`);
  if (!entry) throw new Error(`There is no help at content/${locale}/${app}.mdx`);
  return entry;
}
