import { createMemo, Show, type JSX } from 'solid-js';
import { href } from '../../../../i18n/links.ts';
import { ordinal } from '../../../../i18n/text.ts';
import { useSaved } from '../../../../ui/store.ts';
import type { RankedMessages } from './messages/index.ts';
import { resultIn } from '../../rules/decode.ts';
import { standingOf } from '../../rules/ranking.ts';
import { identify, type Result } from '../../rules/result.ts';
import { results } from '../../records/results.ts';
import { useQuery } from '../../../../ui/address.ts';
import type { Figure } from '../../records/Figures.tsx';
import { asGap } from '../../messages/wording.ts';
import { NoResult } from '../../records/results/NoResult.tsx';
import { NotSaved } from '../../records/results/NotSaved.tsx';
import { Report, type ReportProps } from '../../records/results/Report.tsx';

/** The result that the address carries, or else the latest one. */
export function RunResults(props: ReportProps & { ranked: RankedMessages['result'] }): JSX.Element {
  const query = useQuery();
  const saved = useSaved(results);

  const carried = createMemo(() => resultIn(query() ?? new URLSearchParams()));
  const stored = createMemo(() => {
    const result = carried();
    if (!result) return query()?.has('run') === false ? saved().runs.at(-1) : undefined;
    const identity = identify(result);
    return saved().runs.findLast((run) => identify(run) === identity);
  });
  const standing = createMemo(() => {
    const result = stored();
    return result && standingOf(saved().runs, result);
  });
  const isBest = (): boolean => standing()?.isBest ?? false;

  function figures({ elapsedMs }: Result): Figure[] {
    const { place, otherBestMs } = standing() ?? {};
    const shown: Figure[] = [];
    if (place)
      shown.push([
        ordinal(props.texts.locale, props.texts.words.place, place),
        props.ranked.inTopTen,
      ]);
    if (otherBestMs !== undefined) {
      shown.push([
        asGap(props.texts, elapsedMs, otherBestMs),
        isBest() ? props.ranked.onOldBest : props.ranked.onBest,
      ]);
    } else if (isBest()) shown.push(['★', props.ranked.firstTime]);
    return shown;
  }

  /** The name is in the address because the menu may hold another by now. */
  const againHref = ({ cardCount, name }: Result): string =>
    href(props.texts.locale, 'play/', { cards: cardCount, name });

  return (
    <Show when={carried() ?? stored()} fallback={<NoResult texts={props.texts} t={props.t} />}>
      {(result) => (
        <Report
          texts={props.texts}
          t={props.t}
          result={result()}
          title={isBest() ? props.ranked.newBest : props.t.done}
          celebrate={isBest()}
          isBest={isBest()}
          figures={figures(result())}
        >
          <Show when={!stored()}>
            <Show when={query()?.has('replay')} fallback={<NotSaved t={props.t} />}>
              <p class="centred muted">{props.ranked.replay}</p>
            </Show>
          </Show>
          <a class="button primary" href={againHref(result())}>
            {props.t.again}
          </a>
        </Report>
      )}
    </Show>
  );
}
