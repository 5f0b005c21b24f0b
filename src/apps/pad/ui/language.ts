import type { Locale } from '../../../i18n/locales.ts';
import { siteMessages } from '../../../ui/messages/index.ts';
import { padMessages } from '../messages/index.ts';
import type { Language } from './Words.tsx';

/** For the build only: an island that imported this would ship every language. */
export function languageOf(locale: Locale): Language {
  return { locale, t: padMessages[locale], storage: siteMessages[locale].storage };
}
