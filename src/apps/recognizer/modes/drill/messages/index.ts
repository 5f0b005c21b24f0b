import type { Locale } from '../../../../../i18n/locales.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { hr } from './hr.ts';

export type DrillMessages = typeof en;

export const drillMessages: Record<Locale, DrillMessages> = { en, de, hr };
