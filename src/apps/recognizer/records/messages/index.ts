import type { Locale } from '../../../../i18n/locales.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { hr } from './hr.ts';

export type RecordsMessages = typeof en;

export const recordsMessages: Record<Locale, RecordsMessages> = { en, de, hr };
