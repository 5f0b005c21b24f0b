import { createMemo, createSignal, For, onMount, Show, type JSX } from 'solid-js';
import { Drawing } from '../../../../art/Drawing.tsx';
import { loadSprite } from '../../../../art/sprite.ts';
import { formatPercent, formatTime } from '../../../../i18n/format.ts';
import { pluralForm } from '../../../../i18n/text.ts';
import { useMounted, useSaved } from '../../../../ui/store.ts';
import type { RecordsMessages } from '../messages/index.ts';
import type { PicturedTexts } from '../../messages/texts.ts';
import { DEFAULT_NAME } from '../../rules/run.ts';
import { accuracy, stepsOf, type Step } from '../../rules/stats.ts';
import { choices } from '../../player/choices.ts';
import { results } from '../results.ts';
import { Figures, type Figure } from '../Figures.tsx';
import { shownName } from '../../player/PlayerName.tsx';
import { PlayLink } from '../PlayLink.tsx';
import { SizeChoice, useSize } from '../SizeChoice.tsx';
import { SlowSymbols } from './SlowSymbols.tsx';
import './Stats.css';
import { Times } from './Times.tsx';

export function Stats(props: { texts: PicturedTexts; t: RecordsMessages['stats'] }): JSX.Element {
  const saved = useSaved(results);
  const chosen = useSaved(choices);
  const mounted = useMounted();
  const [cardCount, setCardCount] = useSize();
  const [picked, pick] = createSignal<string>();

  /** The latest to have played comes first. */
  const names = createMemo(() => [
    ...new Set(
      saved()
        .runs.map((run) => run.name)
        .reverse(),
    ),
  ]);
  const name = createMemo(() => {
    const wanted = picked() ?? (chosen().name || DEFAULT_NAME);
    return names().includes(wanted) ? wanted : (names()[0] ?? wanted);
  });
  const runs = createMemo(() => {
    const [who, size] = [name(), cardCount()];
    return saved().runs.filter((run) => run.name === who && run.cardCount === size);
  });
  const steps = createMemo(() => stepsOf(runs()));

  function figures({ number, bestMs, formMs }: Step): Figure[] {
    const { locale } = props.texts;
    const share = accuracy(runs());
    return [
      [number.toLocaleString(locale), pluralForm(locale, props.t.runs, number)],
      [formatTime(locale, bestMs), props.t.personalBest],
      [formatTime(locale, formMs), props.t.form],
      [share === undefined ? '–' : formatPercent(locale, share), props.t.accuracy],
    ];
  }

  onMount(() => void loadSprite());

  return (
    <div class="columns stats">
      <div class="panel">
        <select
          class="field"
          aria-label={props.t.name}
          disabled={names().length === 0}
          onChange={(event) => pick(event.currentTarget.value)}
        >
          <For each={names().length > 0 ? names() : [name()]}>
            {(each) => (
              <option value={each} selected={each === name()} dir="auto" translate="no">
                {shownName(each, props.texts.words)}
              </option>
            )}
          </For>
        </select>
        <SizeChoice texts={props.texts} value={cardCount()} onChoose={setCardCount} />
      </div>
      <Show when={steps().at(-1)}>
        {(latest) => (
          <>
            <div class="panel summary">
              <Figures figures={figures(latest())} />
            </div>
            <Times texts={props.texts} t={props.t} steps={steps()} />
            <SlowSymbols texts={props.texts} t={props.t} runs={runs()} />
          </>
        )}
      </Show>
      <Show when={mounted() && steps().length === 0}>
        <div class="panel centred no-runs on-discs">
          <Drawing id="turtle" />
          <p>{props.t.empty}</p>
          <PlayLink texts={props.texts} cardCount={cardCount()} />
        </div>
      </Show>
    </div>
  );
}
