import type { Locale } from '../../../../i18n/locales.ts';
import { siteMessages, type SiteMessages } from '../../../../ui/messages/index.ts';
import { deckTextsFor, type DeckTexts } from '../../decks/messages/index.ts';
import { textsFor, type Texts } from '../../messages/texts.ts';
import { tableMessages, type TableMessages } from './index.ts';

/** All the words that the games on one device share. */
export interface TableTexts extends Texts {
  table: TableMessages;
  decks: DeckTexts;
  storage: SiteMessages['storage'];
}

/** For the build only: importing this in an island would ship every language. */
export const tableTextsFor = (locale: Locale): TableTexts => ({
  ...textsFor(locale),
  table: tableMessages[locale],
  decks: deckTextsFor(locale),
  storage: siteMessages[locale].storage,
});
