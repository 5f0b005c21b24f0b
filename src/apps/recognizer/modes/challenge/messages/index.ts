import type { Locale } from '../../../../../i18n/locales.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { hr } from './hr.ts';

export type ChallengeMessages = typeof en;

export const challengeMessages: Record<Locale, ChallengeMessages> = { en, de, hr };
