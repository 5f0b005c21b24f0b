import type { Locale } from '../../i18n/locales.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { hr } from './hr.ts';

export type SiteMessages = typeof en;

export const siteMessages: Record<Locale, SiteMessages> = { en, de, hr };
