import { createMemo, createSignal, onCleanup, onMount, Show, type JSX } from 'solid-js';
import { formatTime, ordinal } from '#i18n/format.ts';
import { href } from '#i18n/links.ts';
import { t } from '#i18n/texts.ts';
import { useQuery, useRecent } from '#ui/store.ts';
import { asGap } from '#recognizer/wording.ts';
import { namesIn } from '#recognizer/player/choices.ts';
import type { Figure } from '#recognizer/records/Figures.tsx';
import { results } from '#recognizer/records/results.ts';
import { NoResult } from '#recognizer/records/results/NoResult.tsx';
import { NotSaved, Report } from '#recognizer/records/results/Report.tsx';
import { ShareRun } from '#recognizer/records/results/ShareRun.tsx';
import { resultIn } from '#recognizer/rules/code-reader.ts';
import { invitationTo, type Invitation } from '#recognizer/rules/league-code.ts';
import { standingOf } from '#recognizer/rules/ranking.ts';
import {
  identify,
  isFlawless,
  isGuesswork,
  isRecording,
  type Result,
} from '#recognizer/rules/result.ts';
import { bandOf } from '#recognizer/rules/stats.ts';
import { Bands } from './Bands.tsx';
import { ChangeResult } from './ChangeResult.tsx';

/** The result that the address carries or names, or else the latest one. */
export function RunResults(): JSX.Element {
  const query = useQuery();
  const recent = useRecent(results);
  const [all, setAll] = createSignal<Result[]>();
  const saved = (): Result[] => all() ?? recent();

  const carried = createMemo(() => resultIn(query() ?? new URLSearchParams()));
  const stored = createMemo(() => {
    const result = carried();
    const identity = result ? identify(result) : query()?.get('id');
    if (identity) return saved().findLast((run) => identify(run) === identity);
    return query()?.has('run') === false ? saved().at(-1) : undefined;
  });
  onMount(() => {
    void results.moveOldRows();
    // An address that was kept may name a result that is no longer recent.
    if (!stored() && !query()?.has('replay'))
      onCleanup(results.$all.subscribe(() => setAll(results.$all.get())));
  });
  const standing = createMemo(() => {
    const result = stored();
    return result && standingOf(saved(), result);
  });
  const isBest = (): boolean => standing()?.isBest ?? false;
  const isFlawlessBest = (result: Result): boolean =>
    isFlawless(result) && standing()?.flawlessBestMs === result.elapsedMs;
  const isFirst = (): boolean => isBest() && standing()?.otherBestMs === undefined;

  function title(result: Result): string {
    if (isBest()) return t.ranked.result.newBest;
    return isFlawlessBest(result) ? t.ranked.result.newFlawlessBest : t.result.done;
  }

  function verdict({ elapsedMs }: Result): Figure[] {
    const { place, otherBestMs } = standing() ?? {};
    const figures: Figure[] = place
      ? [[ordinal(t.words.place, place), t.ranked.result.inTopTen]]
      : [];
    if (isFirst()) figures.push(['★', t.ranked.result.firstTime]);
    if (otherBestMs !== undefined) {
      const gap = asGap(elapsedMs, otherBestMs);
      figures.push([gap, isBest() ? t.ranked.result.onOldBest : t.ranked.result.onBest]);
    }
    return figures;
  }

  function facts(): Figure[] {
    const ms = standing()?.flawlessBestMs;
    return ms === undefined ? [] : [[formatTime(ms), t.ranked.result.flawlessBest]];
  }

  /** The name is in the address because the menu may hold another by now. */
  const againHref = ({ cardCount, name }: Result): string =>
    href('play/', { cards: cardCount, name });

  const invitation = (result: Result): Invitation | undefined =>
    isRecording(result) ? invitationTo(result, query()?.has('replay')) : undefined;

  return (
    <Show when={stored() ?? carried()} fallback={<NoResult />}>
      {(result) => (
        <Report
          result={result()}
          title={title(result())}
          celebrate={isBest() || isFlawlessBest(result())}
          isBest={isBest()}
          verdict={verdict(result())}
          facts={facts()}
          againHref={againHref(result())}
          isAgain={(run) => run.mode === 'ranked' && run.cardCount === result().cardCount}
          besideName={
            <Show when={stored()}>
              <ChangeResult result={result()} names={namesIn(saved())} />
            </Show>
          }
          share={
            <Show when={invitation(result())}>
              {(sent) => <ShareRun invitation={sent()} label={t.result.challenge} />}
            </Show>
          }
        >
          <Show when={isFirst() && !isGuesswork(result())}>
            <Bands band={bandOf(result())} />
          </Show>
          <Show when={!stored()}>
            <Show when={query()?.has('replay')} fallback={<NotSaved />}>
              <p class="centred muted">{t.ranked.result.replay}</p>
            </Show>
          </Show>
        </Report>
      )}
    </Show>
  );
}
