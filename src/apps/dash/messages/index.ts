import type { Locale } from '../../../i18n/locales.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { hr } from './hr.ts';

export type DashMessages = typeof en;

export const dashMessages: Record<Locale, DashMessages> = { en, de, hr };
