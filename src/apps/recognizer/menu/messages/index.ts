import type { Locale } from '../../../../i18n/locales.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { hr } from './hr.ts';

export type MenuMessages = typeof en;

export const menuMessages: Record<Locale, MenuMessages> = { en, de, hr };
