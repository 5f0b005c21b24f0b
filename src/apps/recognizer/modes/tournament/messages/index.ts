import type { Locale } from '../../../../../i18n/locales.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { hr } from './hr.ts';

export type TournamentMessages = typeof en;

export const tournamentMessages: Record<Locale, TournamentMessages> = { en, de, hr };
