import { atom, computed, onMount } from 'nanostores';
import * as z from 'zod/mini';
import { wallNow } from '#platform/clock.ts';
import { freshSeed } from '#platform/random.ts';
import { fromOne, rows, seed, timestamp } from '#platform/storage/format.ts';
import { withStorageLock } from '#platform/storage/lock.ts';
import { saved, type Saved } from '#platform/storage/saved.ts';
import type { Game } from '../rules/game.ts';
import type { Form } from '../rules/season-form.ts';
import {
  currentSeason,
  gamesOf,
  isSameSeason,
  latestSeasonsFirst,
  newSeason,
  withRuling,
  withSeason,
  withTerms,
  type Season,
  type Terms,
} from '../rules/season.ts';
import { time } from './fields.ts';
import { $history, $recent, savedHistory } from './games.ts';

const name = z.string().check(z.minLength(1));

const season: z.ZodMiniType<Season> = z.object({
  ids: z.array(seed).check(z.minLength(1)),
  name: z.catch(name, '?'),
  span: z.object({ from: timestamp, until: timestamp }).check(z.refine((at) => at.from < at.until)),
  regulars: rows(name),
  aliases: rows(z.object({ name, of: name })),
  changedAt: z.catch(z.object({ name: time, span: time, regulars: time, aliases: time }), {
    name: 0,
    span: 0,
    regulars: 0,
    aliases: 0,
  }),
  rulings: rows(z.object({ game: seed, turn: fromOne })),
});

export const savedSeasons: Saved<{ seasons: Season[] }> = saved({
  key: 'pad:seasons',
  version: 1,
  schema: z.object({ seasons: rows(season) }),
  merge: (mine, theirs) => ({
    seasons: theirs.seasons.reduce(withSeason, mine.seasons).sort(latestSeasonsFirst),
  }),
});

/** What has been changed in a season's form, and not yet saved. A new season has no `id`. */
export interface SeasonDraft {
  id?: number;
  edits?: Partial<Form>;
}

const form = z.object({
  name: z.string(),
  first: z.string(),
  last: z.string(),
  regulars: z.array(name),
  aliases: z.array(z.object({ name, of: name })),
});

export const seasonDraft = saved<SeasonDraft>({
  key: 'pad:season-draft',
  version: 1,
  schema: z.object({ id: z.optional(seed), edits: z.optional(z.partial(form)) }),
});

export const dropSeasonDraft = (): void => void seasonDraft.update(() => ({}));

export const $seasons = computed(savedSeasons.$value, ({ seasons }) => seasons);

async function change(edit: (seasons: Season[]) => Season[]): Promise<void> {
  await withStorageLock(() =>
    savedSeasons.update(({ seasons }) => ({ seasons: edit(seasons).sort(latestSeasonsFirst) })),
  );
}

/** Changes a season as it is stored now: another tab may have changed it since it was shown. */
const changeOne = (shown: Season, edit: (season: Season) => Season): Promise<void> =>
  change((seasons) => seasons.map((one) => (isSameSeason(one, shown) ? edit(one) : one)));

export const addSeason = (season: Season): Promise<void> =>
  change((seasons) => withSeason(seasons, season));

export async function startSeason(terms: Terms): Promise<Season> {
  const season = newSeason(terms, freshSeed(), wallNow());
  await addSeason(season);
  return season;
}

export const editSeason = (season: Season, terms: Terms): Promise<void> =>
  addSeason(withTerms(season, terms, wallNow()));

export const ruleOn = (season: Season, game: Game, isIn: boolean): Promise<void> =>
  changeOne(season, (stored) => withRuling(stored, game, isIn));

/** Its games stay in the history. */
export const deleteSeason = (season: Season): Promise<void> =>
  change((seasons) => seasons.filter((other) => !isSameSeason(other, season)));

/** The season for the pad's home, with its games: null if there is none, undefined until it is read. */
export const $currentSeason = atom<{ season: Season; games: Game[] } | null | undefined>();

onMount($currentSeason, () => {
  let stopReading: (() => void) | undefined;
  const $season = computed([$seasons, $recent], (seasons, recent) => ({
    season: currentSeason(seasons, recent, wallNow()),
  }));
  const stop = $season.subscribe(({ season }) => {
    stopReading?.();
    if (!season) return $currentSeason.set(null);
    // The archive is read only for a season that may reach back into it.
    const $games = savedHistory.isRecent(season.span.from) ? $recent : $history;
    stopReading = $games.subscribe(
      (games) => games && $currentSeason.set({ season, games: gamesOf(season, games) }),
    );
  });
  return () => {
    stop();
    stopReading?.();
  };
});
