import { onMount, Show, type JSX } from 'solid-js';
import { loadSprite } from '#art/sprite.ts';
import { formatTime, pluralForm } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { urlParams } from '#platform/page/address.ts';
import { Changing } from '#ui/Changing.tsx';
import { Confetti } from '#ui/Confetti.tsx';
import { inCards, inSeconds } from '#recognizer/wording.ts';
import { PlayerName } from '#recognizer/player/PlayerName.tsx';
import { missesIn } from '#recognizer/rules/code-reader.ts';
import { isGuesswork, isRecording, type Recording, type Result } from '#recognizer/rules/result.ts';
import { matchesIn } from '#recognizer/rules/run.ts';
import type { OpenRun } from '#recognizer/run/open-runs.ts';
import type { TimedDeck } from '#recognizer/run/timed-deck.ts';
import { WaysBack } from '#recognizer/run/WaysBack.tsx';
import { Notice } from '#ui/Notice.tsx';
import '../big-time.css';
import { Figures, type Figure } from '../Figures.tsx';
import { AgainLink } from './AgainLink.tsx';
import { Matches } from './Matches.tsx';
import { Onward } from './NoResult.tsx';

interface Props {
  result: Result;
  /** The deck of a result with a `deckPrint`. Without it, such a result shows no matches. */
  deck?: TimedDeck;
  /** What was played, in place of the number of cards. */
  about?: string;
  /** Where to go on to, in place of the rankings. */
  onward?: { href: string; label: string };
  /** Guesswork gets neither this title nor the confetti. */
  title: string;
  celebrate: boolean;
  isBest?: boolean;
  /** What the time means in this mode. */
  verdict: readonly Figure[];
  /** What the mode has to add to the run's own small figures. */
  facts?: readonly Figure[];
  /** The match times of another player with the same cards. */
  rival?: readonly number[];
  againHref: string;
  /** Whether a waiting run is one that `againHref` starts. */
  isAgain: (run: OpenRun) => boolean;
  besideName?: JSX.Element;
  share: JSX.Element;
  /** What the mode shows over the matches. */
  details?: JSX.Element;
  /** The mode's notes. */
  children: JSX.Element;
}

/** A finished run, in any mode. */
export function Report(props: Props): JSX.Element {
  const recording = (): Recording | undefined =>
    isRecording(props.result) && (!props.result.deckPrint || props.deck) ? props.result : undefined;
  const isEarned = (): boolean => !isGuesswork(props.result);

  function facts(): Figure[] {
    const { wrongPicks, elapsedMs, cardCount, splits } = props.result;
    return [
      [wrongPicks ?? '–', pluralForm(t.result.wrongPicks, wrongPicks ?? 0)],
      [inSeconds(elapsedMs / matchesIn(cardCount)), t.result.average],
      [splits.length > 0 ? inSeconds(Math.min(...splits)) : '–', t.result.fastest],
      ...(props.facts ?? []),
    ];
  }

  onMount(() => void loadSprite());

  return (
    <>
      <h1 class="title">
        <Changing text={isEarned() ? props.title : t.result.finished} />
      </h1>
      <div class="columns" classList={{ narrow: !recording() }}>
        <div class="stack">
          <div class="panel">
            <div class="who">
              <p>
                <PlayerName name={props.result.name} /> ·{' '}
                <bdi>{props.about ?? inCards(props.result.cardCount)}</bdi>
              </p>
              {props.besideName}
            </div>
            <p
              class="big-time"
              translate="no"
              data-elapsed-ms={props.result.elapsedMs}
              data-personal-best={props.isBest ? '' : undefined}
            >
              {formatTime(props.result.elapsedMs)}
            </p>
            <Figures look="verdict" figures={props.verdict} />
            <Figures look="facts" figures={facts()} />
            <Show when={!isEarned()}>
              <p class="centred">{t.result.guesswork}</p>
            </Show>
            {props.children}
            <WaysBack
              href={props.againHref}
              fits={props.isAgain}
              label={t.result.resume}
              name={props.result.name}
            />
            <AgainLink href={props.againHref} label={t.result.again} />
          </div>
          {props.share}
          <Onward
            cardCount={props.result.deckPrint ? undefined : props.result.cardCount}
            to={props.onward}
          />
        </div>
        <Show when={recording()}>
          {(run) => (
            <div class="stack">
              {props.details}
              <Matches
                run={run()}
                deck={props.deck}
                misses={missesIn(
                  urlParams().get('miss') ?? props.result.miss ?? '',
                  props.deck?.ids,
                )}
                rival={props.rival}
              />
            </div>
          )}
        </Show>
      </div>
      <Show when={props.celebrate && isEarned()}>
        <Confetti />
      </Show>
    </>
  );
}

const CAUSES = ['full', 'blocked', 'newer'] as const;

/** Says that the result on show is not in storage, and why, if the address knows. */
export function NotSaved(): JSX.Element {
  const cause = CAUSES.find((known) => known === urlParams().get('unsaved'));
  return <Notice>{t.result.notSaved[cause ?? 'elsewhere']}</Notice>;
}
