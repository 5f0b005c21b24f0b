import type { Locale } from '../../../../../i18n/locales.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { hr } from './hr.ts';

export type PartyMessages = typeof en;

export const partyMessages: Record<Locale, PartyMessages> = { en, de, hr };
