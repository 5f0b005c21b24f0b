import type { Locale } from '../../i18n/locales.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { hr } from './hr.ts';

export type SymbolNames = typeof en;

export const symbolNames: Record<Locale, SymbolNames> = { en, de, hr };
