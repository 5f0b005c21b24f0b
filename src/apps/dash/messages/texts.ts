import { symbolNames, type SymbolNames } from '../../../art/messages/index.ts';
import type { Locale } from '../../../i18n/locales.ts';
import { siteMessages, type SiteMessages } from '../../../ui/messages/index.ts';
import { dashMessages, type DashMessages } from './index.ts';

/** All that the game says, in the page's language. */
export interface Texts {
  locale: Locale;
  t: DashMessages;
  site: Pick<SiteMessages, 'storage' | 'share'>;
  symbols: SymbolNames;
}

/** For the build only: importing this in an island would ship every language. */
export function textsFor(locale: Locale): Texts {
  const { storage, share } = siteMessages[locale];
  const site = { storage, share };
  return { locale, t: dashMessages[locale], site, symbols: symbolNames[locale] };
}
