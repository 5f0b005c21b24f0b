import { digest } from '../../lib/random.ts';
import { readText, writeText, type WriteOutcome } from './local.ts';

export const QUARANTINE_PREFIX = 'aside:';
const NOTICE_DUE = 'damage';

/** Keeps the original text of a damaged value under a key of its own, once. */
export function quarantine(key: string, text: string): WriteOutcome {
  const copyKey = `${QUARANTINE_PREFIX}${key}:${digest(text).toString(36)}`;
  if (readText(copyKey) === text) return 'saved';
  const outcome = writeText(copyKey, text);
  // Damage may be found during a game, so the notice waits for a page that can show it.
  if (outcome === 'saved') writeText(NOTICE_DUE, '{"version":1}');
  return outcome;
}

/** Whether something was set aside since the last time of asking. */
export function takeDamageNotice(): boolean {
  if (!readText(NOTICE_DUE)) return false;
  writeText(NOTICE_DUE, null);
  return true;
}
