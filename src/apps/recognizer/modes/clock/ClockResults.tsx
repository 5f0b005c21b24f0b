import { createMemo, createSignal, onMount, Show, type JSX } from 'solid-js';
import { deckHref, deckInAddress, whenDeckIsKnown } from '#decks/address.ts';
import { titleOf, useFaces } from '#decks/any-deck.tsx';
import { canBeSent, type DeckRecipe } from '#decks/rules/recipe.ts';
import { fill, formatSeconds, formatTime } from '#i18n/format.ts';
import { href, withQuery } from '#i18n/links.ts';
import { t } from '#i18n/texts.ts';
import { urlParams } from '#platform/page/address.ts';
import type { Figure } from '#recognizer/records/Figures.tsx';
import { NoResult } from '#recognizer/records/results/NoResult.tsx';
import { NotSaved, Report } from '#recognizer/records/results/Report.tsx';
import { ShareRun } from '#recognizer/records/results/ShareRun.tsx';
import { resultIn } from '#recognizer/rules/code-reader.ts';
import { invitationTo } from '#recognizer/rules/league-code.ts';
import { isGuesswork, type Recording, type Result } from '#recognizer/rules/result.ts';
import { listPrintOf } from '#recognizer/rules/timed-deal.ts';
import { timedDeck } from '#recognizer/run/timed-deck.ts';
import { isClockOn, playedPart } from './store.ts';

interface Props {
  result: Result & Recording;
  /** Undefined once it has been deleted. */
  whole?: DeckRecipe;
  /** The player's best time until then. */
  beforeMs?: number;
  isUnsaved: boolean;
}

function ClockReport(props: Props): JSX.Element {
  const part = createMemo(() => playedPart(props.result, location.hash, props.whole));
  const faces = useFaces(part);
  const deck = createMemo(() => {
    const [recipe, drawn] = [part(), faces()];
    return recipe && drawn && timedDeck(recipe, props.result, drawn);
  });
  const isBest = (): boolean =>
    !isGuesswork(props.result) && props.result.elapsedMs < (props.beforeMs ?? Infinity);

  function verdict(): Figure[] {
    if (!props.beforeMs) return [];
    if (!isBest()) return [[formatTime(props.beforeMs), t.clock.yourBest]];
    return [
      [
        fill(t.words.seconds, { n: `−${formatSeconds(props.beforeMs - props.result.elapsedMs)}` }),
        t.clock.onYourBest,
      ],
    ];
  }

  const title = (): string =>
    isBest() ? t.clock[props.beforeMs ? 'newBest' : 'firstTime'] : t.result.finished;
  const setup = (): string => (props.whole ? deckHref('clock/', props.whole) : href('clock/'));

  return (
    <Report
      result={props.result}
      deck={deck()}
      about={props.whole?.kind === 'own' ? titleOf(props.whole) : undefined}
      title={title()}
      celebrate={isBest()}
      isBest={isBest()}
      verdict={verdict()}
      againHref={withQuery(setup(), { name: props.result.name, start: 1 })}
      isAgain={(run) => !!props.whole && isClockOn(run, listPrintOf(props.whole))}
      onward={{ href: setup(), label: t.clock.bestTimes }}
      share={
        <Show when={deck()?.fragment !== undefined}>
          <ShareRun
            invitation={invitationTo(props.result)}
            fragment={deck()?.fragment}
            label={t.clock.challenge}
          />
        </Show>
      }
    >
      <Show when={props.isUnsaved}>
        <NotSaved />
      </Show>
      <Show when={props.whole && !canBeSent(props.whole)}>
        <p class="centred muted">{t.clock.photos}</p>
      </Show>
    </Report>
  );
}

export function ClockResults(): JSX.Element {
  const [query, setQuery] = createSignal<URLSearchParams>();
  onMount(() => whenDeckIsKnown(() => setQuery(urlParams())));
  const shown = createMemo((): Props | undefined => {
    const params = query();
    const result = params && resultIn(params);
    if (!result?.deckPrint) return undefined;
    const named = deckInAddress();
    return {
      result,
      whole: typeof named === 'object' ? named : undefined,
      beforeMs: Number(params?.get('before')) || undefined,
      isUnsaved: !!params?.has('unsaved'),
    };
  });
  return (
    <Show when={shown()} keyed fallback={<NoResult />}>
      {(props) => <ClockReport {...props} />}
    </Show>
  );
}
