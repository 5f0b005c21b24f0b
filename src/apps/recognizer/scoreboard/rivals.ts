import { t } from '#i18n/texts.ts';
import { rivalAt } from '../rules/rivals.ts';

export const rivalName = (level: number): string => t.rivals[rivalAt(level)];
