import type { Locale } from '../../../../../i18n/locales.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { hr } from './hr.ts';

export type RoomMessages = typeof en;

export const roomMessages: Record<Locale, RoomMessages> = { en, de, hr };
