import type { Locale } from '../../../../../i18n/locales.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { hr } from './hr.ts';

export type PracticeMessages = typeof en;

export const practiceMessages: Record<Locale, PracticeMessages> = { en, de, hr };
