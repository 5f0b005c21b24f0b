import type { Locale } from '../../../i18n/locales.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { hr } from './hr.ts';

export type PadMessages = typeof en;

export const padMessages: Record<Locale, PadMessages> = { en, de, hr };
