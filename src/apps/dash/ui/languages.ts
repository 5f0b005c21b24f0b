import { symbolNames } from '../../../art/messages/index.ts';
import type { Locale } from '../../../i18n/locales.ts';
import { siteMessages } from '../../../ui/messages/index.ts';
import { dashMessages } from '../messages/index.ts';
import type { Texts } from './texts.ts';

/** For the build only: importing this in an island would ship every language. */
export function textsFor(locale: Locale): Texts {
  const { storage, share } = siteMessages[locale];
  const site = { storage, share };
  return { locale, t: dashMessages[locale], site, symbols: symbolNames[locale] };
}
