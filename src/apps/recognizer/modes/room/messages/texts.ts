import type { Locale } from '../../../../../i18n/locales.ts';
import { siteMessages, type SiteMessages } from '../../../../../ui/messages/index.ts';
import { boardMessages, type BoardMessages } from '../../../board/messages/index.ts';
import { deckTextsFor, type DeckTexts } from '../../../decks/messages/index.ts';
import { textsFor, type Texts } from '../../../messages/texts.ts';
import { roomMessages, type RoomMessages } from './index.ts';

export interface RoomTexts extends Texts {
  t: RoomMessages;
  board: BoardMessages;
  decks: DeckTexts;
  storage: SiteMessages['storage'];
}

/** For the build only: importing this in an island would ship every language. */
export const roomTextsFor = (locale: Locale): RoomTexts => ({
  ...textsFor(locale),
  t: roomMessages[locale],
  board: boardMessages[locale],
  decks: deckTextsFor(locale),
  storage: siteMessages[locale].storage,
});
