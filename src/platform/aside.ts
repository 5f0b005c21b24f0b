import { digest } from '../lib/random.ts';
import { readText, writeText, type WriteOutcome } from './shelf.ts';

export const ASIDE = 'aside:';
const UNTOLD = 'damage';

/** Keeps the original text of a damaged value under a key of its own, once. */
export function setAside(key: string, text: string): WriteOutcome {
  const asideKey = `${ASIDE}${key}:${digest(text).toString(36)}`;
  if (readText(asideKey) === text) return 'saved';
  const outcome = writeText(asideKey, text);
  // Damage may be found during a game, so the notice waits for a page that can show it.
  if (outcome === 'saved') writeText(UNTOLD, '{"version":1}');
  return outcome;
}

/** Whether something was set aside since the last time of asking. */
export function takeDamageNews(): boolean {
  if (!readText(UNTOLD)) return false;
  writeText(UNTOLD, null);
  return true;
}
