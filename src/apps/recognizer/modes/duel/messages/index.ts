import type { Locale } from '../../../../../i18n/locales.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { hr } from './hr.ts';

export type DuelMessages = typeof en;

export const duelMessages: Record<Locale, DuelMessages> = { en, de, hr };
