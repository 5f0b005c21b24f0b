import type { Locale } from '../../../../i18n/locales.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { hr } from './hr.ts';

export type BoardMessages = typeof en;

export const boardMessages: Record<Locale, BoardMessages> = { en, de, hr };
