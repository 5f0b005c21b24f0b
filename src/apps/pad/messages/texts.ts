import type { Locale } from '../../../i18n/locales.ts';
import { siteMessages, type SiteMessages } from '../../../ui/messages/index.ts';
import { padMessages, type PadMessages } from './index.ts';

/** All that the pad says, in the page's language. */
export interface Texts {
  locale: Locale;
  t: PadMessages;
  site: Pick<SiteMessages, 'storage' | 'menu' | 'help' | 'share' | 'nameFull'>;
}

/** For the build only: importing this in an island would ship every language. */
export function textsFor(locale: Locale): Texts {
  const { storage, menu, help, share, nameFull } = siteMessages[locale];
  return { locale, t: padMessages[locale], site: { storage, menu, help, share, nameFull } };
}
