import type { Locale } from '../../../i18n/locales.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { hr } from './hr.ts';

export type GameMessages = typeof en;

export const gameMessages: Record<Locale, GameMessages> = { en, de, hr };

export type Words = GameMessages['words'];

// What the menu calls the site's other games, whose own messages it may not import.
export const dashMessages = { en: en.dash, de: de.dash, hr: hr.dash };
export const padMessages = { en: en.pad, de: de.pad, hr: hr.pad };
