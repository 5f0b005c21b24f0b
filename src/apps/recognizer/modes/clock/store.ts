import * as z from 'zod/mini';
import { deckHref } from '#decks/address.ts';
import { facesOf } from '#decks/any-deck.tsx';
import { exactDeckIn, exactFragment } from '#decks/link.ts';
import { wholeOf } from '#decks/next-game.ts';
import { loadPhotos } from '#decks/photos.ts';
import { partOf } from '#decks/rules/part.ts';
import { canBeSent, deckRecipe, photosOf, type DeckRecipe } from '#decks/rules/recipe.ts';
import { withQuery } from '#i18n/links.ts';
import { wallNow } from '#platform/clock.ts';
import { freshSeed } from '#platform/random.ts';
import { parseJson } from '#platform/storage/format.ts';
import { expectsGame } from '#platform/storage/under-way.ts';
import { bestTimeOf, keepIfBest } from '#recognizer/records/best-times.ts';
import { keepLeague } from '#recognizer/records/leagues.ts';
import { poolOf } from '#recognizer/rules/any-deck.ts';
import { resultQuery } from '#recognizer/rules/code.ts';
import { isBy } from '#recognizer/rules/streak.ts';
import { DEAL_VERSION } from '#recognizer/rules/deal.ts';
import { invitationTo } from '#recognizer/rules/league-code.ts';
import { newRun, type RunDeal } from '#recognizer/rules/run.ts';
import { listPrintOf, MOST_ASKED, printOf, timedDeal } from '#recognizer/rules/timed-deal.ts';
import type { ModeRun, OpenRun } from '#recognizer/run/open-runs.ts';
import type { Plan, Session } from '#recognizer/run/session.ts';

/** A run holds the part of its deck that it plays, and so outlasts any edit. */
const detail = z.object({ list: z.int(), part: deckRecipe });

const detailOf = ({ mode, modeDetail }: ModeRun): z.infer<typeof detail> | undefined =>
  mode === 'clock' ? detail.safeParse(parseJson(modeDetail)).data : undefined;

export const isClockOn = (run: OpenRun, list: number): boolean => detailOf(run)?.list === list;

/** As much of a deck as this seed plays. */
function partFor(whole: DeckRecipe, seed: number): DeckRecipe {
  if (whole.kind === 'built-in') return whole;
  const part = partOf({ ...whole, isPlane: undefined }, seed, MOST_ASKED);
  // Parsed, it is just what the stored run will hold.
  return deckRecipe.parse(part);
}

/** In a results page's fragment, this stands between the whole deck and the part that was played. */
const PART_MARK = '&part=';

/** What a result was played with. Photos are in no address, so their deck must be as it was. */
export function playedPart(
  run: RunDeal,
  fragment: string,
  whole?: DeckRecipe,
): DeckRecipe | undefined {
  const [, sent] = fragment.split(PART_MARK);
  const part = sent ? exactDeckIn(`#${sent}`) : whole && partFor(whole, run.seed);
  return typeof part === 'object' && printOf(part) === run.deckPrint ? part : undefined;
}

function resultsHref(whole: DeckRecipe, part: DeckRecipe): string {
  const [page, named = ''] = deckHref('clock/results/', whole).split('#');
  const sent = part.kind === 'own' && exactFragment(part);
  return `${page}#${named}${sent ? PART_MARK + sent.slice(1) : ''}`;
}

/** `first` is the run to resume, if any. */
async function planFor(whole: DeckRecipe, name: string, first?: ModeRun): Promise<Plan> {
  const played = (run: ModeRun): z.infer<typeof detail> =>
    detailOf(run) ?? { list: listPrintOf(whole), part: whole };
  const decks = first ? [whole, played(first).part] : [whole];
  const photos = decks.flatMap(photosOf);
  const found = await loadPhotos(photos);
  const lost = photos.filter((id) => !found[id]);

  return {
    fresh() {
      const order = { seed: freshSeed(), dealVersion: DEAL_VERSION };
      const part = partFor(whole, order.seed);
      const { cardCount } = timedDeal(part, order);
      return {
        ...newRun(name, { ...order, cardCount, deckPrint: printOf(part) }, wallNow()),
        mode: 'clock',
        modeDetail: JSON.stringify({ list: listPrintOf(whole), part }),
      };
    },
    deal: (run) => timedDeal(played(run).part, run),
    faces: (run) => facesOf(played(run).part, lost),
    pace: (run) => bestTimeOf(played(run).list, run.name)?.splits,
    keep(result, run) {
      const { list, part } = played(run);
      const before = bestTimeOf(list, run.name)?.elapsedMs;
      const outcome = keepIfBest(list, result);
      // So that a friend's reply finds this run in its table.
      if (canBeSent(part)) keepLeague(invitationTo(result).league);
      return withQuery(resultsHref(whole, part), {
        ...resultQuery(result, run.misses, poolOf(part).ids),
        ...(before && { before }),
        ...(outcome !== 'saved' && { unsaved: outcome }),
      });
    },
  };
}

/** Goes on with this tab's run, or the one that the address names. Says whether there was one. */
export async function resumeClock(session: Session): Promise<boolean> {
  const run = session.openRuns.resume((one) => !!detailOf(one));
  const part = run && detailOf(run)?.part;
  if (part) await session.begin(await planFor(wholeOf(part), run.name, run), run);
  else if (expectsGame()) session.reportGone();
  else return false;
  return true;
}

/** Starts a run, or goes on with the one that this player has begun on this deck. */
export async function startClock(session: Session, deck: DeckRecipe, name: string): Promise<void> {
  const list = listPrintOf(deck);
  const isTheirs = (run: OpenRun): boolean => isClockOn(run, list) && isBy(run, name);
  const run = session.openRuns.resume(isTheirs, isTheirs);
  await session.begin(await planFor(deck, name, run), run);
}
