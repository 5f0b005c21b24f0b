import type { Locale } from '../../../../i18n/locales.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { hr } from './hr.ts';

export type RunMessages = typeof en;

export const runMessages: Record<Locale, RunMessages> = { en, de, hr };
