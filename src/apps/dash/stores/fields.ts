import * as z from 'zod/mini';
import { tidyName } from '#lib/name.ts';
import { seed, timestamp } from '#platform/storage/format.ts';
import { MODES } from '../rules/levels.ts';
import { tidyInitials } from '../rules/records.ts';
import { PLAYER_COUNTS } from '../rules/turns.ts';

export const mode = z.enum(MODES);

export const initials = z.catch(
  z.transform((stored: unknown) => (typeof stored === 'string' ? tidyInitials(stored) : '')),
  '',
);

export const names = z
  .array(z.pipe(z.string(), z.transform(tidyName)))
  .check(z.minLength(1), z.maxLength(PLAYER_COUNTS.length));

export const start = { mode, seed, startedAt: timestamp };
