import { href } from '../../../i18n/links.ts';
import type { Locale } from '../../../i18n/locales.ts';
import { uniqueBy } from '../../../lib/list.ts';
import { wallNow } from '../../../platform/clock.ts';
import { waitingIn } from '../../../platform/storage/under-way.ts';
import type { WayBack } from '../modes/list.ts';
import type { OpenRun } from '../run/open-runs.ts';

export interface Resumable {
  route: string;
  label: string;
  wayBack: WayBack;
}

export interface Link {
  href: string;
  label: string;
}

/** After this, only a game's own page offers it. */
const OFFERED_MS = 24 * 3_600_000;

function queryOf(wayBack: WayBack, runs: readonly OpenRun[]): Record<string, string> | undefined {
  if ('key' in wayBack) {
    const game = waitingIn(wayBack.key).findLast(
      ({ startedAt }) => wallNow() - startedAt < OFFERED_MS,
    );
    return game && { game: `${game.startedAt}` };
  }
  const run = runs.findLast(({ mode }) => mode === wayBack.runs);
  const fields = Object.entries({ ...wayBack.query, run: 'startedAt' } as const);
  return run && Object.fromEntries(fields.map(([name, field]) => [name, `${run[field]}`]));
}

/** A link into the latest waiting game of each mode. */
export function waysBack(
  locale: Locale,
  modes: readonly Resumable[],
  runs: readonly OpenRun[],
): Link[] {
  const links = modes.flatMap(({ route, label, wayBack }) => {
    const query = queryOf(wayBack, runs);
    return query ? [{ href: href(locale, route, query), label }] : [];
  });
  return uniqueBy(links, ({ label }) => label);
}
