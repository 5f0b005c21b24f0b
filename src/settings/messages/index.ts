import type { Locale } from '../../i18n/locales.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { hr } from './hr.ts';

export type SettingsMessages = typeof en;

export const settingsMessages: Record<Locale, SettingsMessages> = { en, de, hr };
