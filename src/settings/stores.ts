import { DASH_BACKUP } from '../apps/dash/stores/backup.ts';
import { PAD_BACKUP } from '../apps/pad/stores/backup.ts';
import { RECOGNIZER_BACKUP } from '../apps/recognizer/backup.ts';
import { preferences } from '../platform/preferences.ts';
import type { Saved } from '../platform/storage/saved.ts';

/** Everything that a backup holds. */
export const BACKED_UP: readonly Saved<object>[] = [
  ...RECOGNIZER_BACKUP,
  ...DASH_BACKUP,
  ...PAD_BACKUP,
  preferences,
];
