import { onMount, Show, type JSX } from 'solid-js';
import { loadSprite } from '../../../../art/sprite.ts';
import { formatTime } from '../../../../i18n/format.ts';
import { pluralForm } from '../../../../i18n/text.ts';
import { Confetti } from '../../../../ui/Confetti.tsx';
import type { RecordsMessages } from '../messages/index.ts';
import type { PicturedTexts } from '../../messages/texts.ts';
import { isRecording, type Recording, type Result } from '../../rules/result.ts';
import { matchesIn } from '../../rules/run.ts';
import '../big-time.css';
import { Figures, type Figure } from '../Figures.tsx';
import { PlayerName } from '../../player/PlayerName.tsx';
import { inCards, inSeconds } from '../../messages/wording.ts';
import { Matches } from './Matches.tsx';
import { Onward } from './Onward.tsx';

export interface ReportProps {
  texts: PicturedTexts;
  t: RecordsMessages['report'];
}

interface Props extends ReportProps {
  result: Result;
  title: string;
  celebrate: boolean;
  isBest?: boolean;
  /** What the mode has to add to the run's own figures. */
  figures?: readonly Figure[];
  rival?: Recording;
  /** The mode's notes, and its way to play again. */
  children: JSX.Element;
}

/** A finished run, in any mode. */
export function Report(props: Props): JSX.Element {
  const recording = (): Recording | undefined =>
    isRecording(props.result) ? props.result : undefined;

  function ownFigures(): Figure[] {
    const { wrongPicks, elapsedMs, cardCount, splits } = props.result;
    return [
      [wrongPicks ?? '–', pluralForm(props.texts.locale, props.t.wrongPicks, wrongPicks ?? 0)],
      [inSeconds(props.texts, elapsedMs / matchesIn(cardCount)), props.t.average],
      [splits.length > 0 ? inSeconds(props.texts, Math.min(...splits)) : '–', props.t.fastest],
    ];
  }

  onMount(() => void loadSprite());

  return (
    <>
      <h1 class="title">{props.title}</h1>
      <div class="columns" classList={{ narrow: !recording() }}>
        <div class="stack">
          <div class="panel">
            <p class="centred who">
              <PlayerName name={props.result.name} words={props.texts.words} /> ·{' '}
              {inCards(props.texts, props.result.cardCount)}
            </p>
            <p
              class="big-time"
              data-elapsed-ms={props.result.elapsedMs}
              data-personal-best={props.isBest ? '' : undefined}
            >
              {formatTime(props.texts.locale, props.result.elapsedMs)}
            </p>
            <Show when={props.figures?.length}>
              <Figures figures={props.figures ?? []} />
            </Show>
            <Figures figures={ownFigures()} />
            {props.children}
          </div>
          <Onward texts={props.texts} t={props.t} run={recording()} />
        </div>
        <Show when={recording()}>
          {(run) => <Matches texts={props.texts} t={props.t} run={run()} rival={props.rival} />}
        </Show>
      </div>
      <Show when={props.celebrate}>
        <Confetti />
      </Show>
    </>
  );
}
