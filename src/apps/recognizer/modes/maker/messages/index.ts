import type { Locale } from '../../../../../i18n/locales.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { hr } from './hr.ts';

export type MakerMessages = typeof en;

export const makerMessages: Record<Locale, MakerMessages> = { en, de, hr };
