import { RECOGNIZER_BACKUP } from '../apps/recognizer/stores/backup.ts';
import { preferences } from '../platform/preferences.ts';
import type { Saved } from '../platform/saved.ts';

/** Everything that a backup holds. */
export const BACKED_UP: readonly Saved<object>[] = [...RECOGNIZER_BACKUP, preferences];
