import type { Locale } from '../../../../../i18n/locales.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { hr } from './hr.ts';

export type DailyMessages = typeof en;

export const dailyMessages: Record<Locale, DailyMessages> = { en, de, hr };
