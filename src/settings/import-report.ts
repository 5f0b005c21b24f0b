import { href } from '../i18n/links.ts';
import type { Locale } from '../i18n/locales.ts';
import { plural } from '../i18n/text.ts';
import { replaceHistory, urlParams } from '../platform/page/address.ts';
import type { Refusal } from '../platform/storage/backup.ts';
import type { Restored } from './backup.ts';
import type { SettingsMessages } from './messages/index.ts';

/** Mentioned only where there are any. */
const FURTHER = ['decks', 'bad', 'lostPhotos', 'overLimit', 'decksOverLimit', 'unknown'] as const;

export function importReport(
  locale: Locale,
  t: SettingsMessages['data'],
  outcome: Restored | Refusal,
): string {
  if (typeof outcome === 'string') return `${t.refusals[outcome]} ${t.unchanged}`;
  const further = FURTHER.filter((kind) => outcome[kind] > 0).map((kind) =>
    plural(locale, t[kind], outcome[kind]),
  );
  const nothingAdded = outcome.overLimit > 0 ? t.nothingAdded : t.nothingNew;
  const added = outcome.added > 0 ? plural(locale, t.added, outcome.added) : nothingAdded;
  return [added, ...further].join(' ');
}

/** Opens the settings in the language that an import brought, where its report is then shown. */
export function reportIn(locale: Locale, imported: Restored): void {
  location.replace(href(locale, 'settings/', { ...imported }));
}

/** The report that `reportIn` sent here, once. */
export function takeSentReport(): Restored | undefined {
  const params = urlParams();
  if (!params.has('added')) return undefined;
  replaceHistory(null, location.pathname);
  const count = (kind: keyof Restored): number => Number(params.get(kind));
  return {
    added: count('added'),
    bad: count('bad'),
    overLimit: count('overLimit'),
    unknown: count('unknown'),
    decks: count('decks'),
    decksOverLimit: count('decksOverLimit'),
    lostPhotos: count('lostPhotos'),
  };
}
