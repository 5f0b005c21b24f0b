import type { Locale } from '../../../../../i18n/locales.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { hr } from './hr.ts';

export type RankedMessages = typeof en;

export const rankedMessages: Record<Locale, RankedMessages> = { en, de, hr };
