import type { Locale } from '../../../i18n/locales.ts';
import { de as extrasDe } from './extras/de.ts';
import { en as extrasEn } from './extras/en.ts';
import { hr as extrasHr } from './extras/hr.ts';
import { de } from './game/de.ts';
import { en } from './game/en.ts';
import { hr } from './game/hr.ts';

export type Messages = typeof en & typeof extrasEn;

/** For the build only: a page hands each island the part that it needs. */
export const messages: Record<Locale, Messages> = {
  en: { ...en, ...extrasEn },
  de: { ...de, ...extrasDe },
  hr: { ...hr, ...extrasHr },
};

export type Words = Messages['words'];
