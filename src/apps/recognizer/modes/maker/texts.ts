import type { Locale } from '../../../../i18n/locales.ts';
import { siteMessages, type SiteMessages } from '../../../../ui/messages/index.ts';
import { deckTextsFor, type DeckTexts } from '../../decks/messages/index.ts';
import { makerMessages, type MakerMessages } from './messages/index.ts';

/** A page on which a deck can be played or printed. */
export interface DeckUse {
  route: string;
  label: string;
  takesPhotos: boolean;
}

export type MakerTexts = MakerMessages & {
  locale: Locale;
  decks: DeckTexts;
  share: SiteMessages['share'];
  uses: DeckUse[];
};

/** For the build only: importing this in an island would ship every language. */
export const makerTextsFor = (locale: Locale, uses: DeckUse[]): MakerTexts => ({
  ...makerMessages[locale],
  locale,
  decks: deckTextsFor(locale),
  share: siteMessages[locale].share,
  uses,
});
