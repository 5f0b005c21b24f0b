import type { Locale } from '../../../../i18n/locales.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { hr } from './hr.ts';

export type TableMessages = typeof en;

export const tableMessages: Record<Locale, TableMessages> = { en, de, hr };
