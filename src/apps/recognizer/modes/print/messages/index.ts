import type { Locale } from '../../../../../i18n/locales.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { hr } from './hr.ts';

export type PrintMessages = typeof en;

export const printMessages: Record<Locale, PrintMessages> = { en, de, hr };
