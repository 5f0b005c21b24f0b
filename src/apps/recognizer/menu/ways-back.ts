import { href } from '#i18n/links.ts';
import { t } from '#i18n/texts.ts';
import { uniqueBy } from '#lib/list.ts';
import { wallNow } from '#platform/clock.ts';
import { waitingIn } from '#platform/storage/under-way.ts';
import { recentToDo } from '../modes/homework/to-do.ts';
import type { WayBack } from '../modes/list.ts';
import { choices } from '../player/choices.ts';
import { labelNaming } from '../player/PlayerName.tsx';
import type { OpenRun } from '../run/open-runs.ts';

export interface Resumable {
  route: string;
  label: string;
  /** Where the mode has several games: a label that names each, by the stored `kind`. */
  kinds?: Record<string, string>;
  wayBack: WayBack;
}

interface Link {
  href: string;
  label: string;
}

/** After this, only a game's own page offers it. */
const OFFERED_MS = 24 * 3_600_000;

function linksInto({ route, label, kinds, wayBack }: Resumable, runs: readonly OpenRun[]): Link[] {
  if ('key' in wayBack) {
    const game = waitingIn(wayBack.key).findLast(
      ({ startedAt }) => wallNow() - startedAt < OFFERED_MS,
    );
    if (!game) return [];
    return [
      { href: href(route, { game: game.startedAt }), label: kinds?.[`${game.kind}`] ?? label },
    ];
  }
  const fields = Object.entries({ ...wayBack.query, run: 'startedAt' } as const);
  const queryOf = (run: OpenRun): Record<string, string> =>
    Object.fromEntries(fields.map(([name, field]) => [name, `${run[field]}`]));
  return runs
    .filter(({ mode }) => mode === wayBack.runs)
    .reverse()
    .map((run) => ({
      href: href(route, queryOf(run)) + (run.fragment ?? ''),
      label: labelNaming(label, run.name, choices.read().name),
    }));
}

/** Homework also waits where no game does: between its rounds, and until it is handed in. */
const homeworkLinks = (): Link[] =>
  recentToDo().map(({ name, startedAt, finishedAt }) => ({
    href: href('homework/', { try: startedAt }),
    label: labelNaming(
      t.menu.homework[finishedAt ? 'handIn' : 'resume'],
      name,
      choices.read().name,
    ),
  }));

/** A link into the latest waiting game of each mode and, for timed runs, of each player. */
export function waysBack(modes: readonly Resumable[], runs: readonly OpenRun[]): Link[] {
  const links = modes.flatMap((mode) => linksInto(mode, runs));
  return uniqueBy([...links, ...homeworkLinks()], ({ label }) => label);
}
