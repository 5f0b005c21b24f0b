import { createMemo, onMount, Show, type JSX } from 'solid-js';
import { Drawing } from '#art/Drawing.tsx';
import { loadSprite } from '#art/sprite.ts';
import { formatPercent, formatTime, pluralForm } from '#i18n/format.ts';
import { numberLocale, t } from '#i18n/texts.ts';
import { useSaved, useStore, useViewChoices } from '#ui/store.ts';
import { choices, namesIn } from '#recognizer/player/choices.ts';
import type { Result } from '#recognizer/rules/result.ts';
import { DEFAULT_NAME, sizeIn } from '#recognizer/rules/run.ts';
import { accuracy, FORM_RUNS, stepsOf, type Step } from '#recognizer/rules/stats.ts';
import { Figures, type Figure } from '../Figures.tsx';
import { PlayLink } from '../PlayLink.tsx';
import { results } from '../results.ts';
import { SizeChoice } from '../SizeChoice.tsx';
import { PlayerChoice } from './PlayerChoice.tsx';
import { SlowSymbols } from './SlowSymbols.tsx';
import './Stats.css';
import { Times } from './Times.tsx';

export function Stats(): JSX.Element {
  const all = useStore(results.$all, undefined);
  const saved = (): Result[] => all() ?? [];
  const chosen = useSaved(choices);
  const [query, setChoice] = useViewChoices();

  const names = createMemo(() => namesIn(saved()));
  const name = createMemo(() => {
    const wanted = query()?.get('name') ?? (chosen().name || DEFAULT_NAME);
    return names().includes(wanted) ? wanted : (names()[0] ?? wanted);
  });
  const played = createMemo(() => saved().filter((run) => run.name === name()));
  const cardCount = createMemo(
    () => sizeIn(query()?.get('cards')) ?? sizeIn(played().at(-1)?.cardCount) ?? chosen().cardCount,
  );
  const runs = createMemo(() => played().filter((run) => run.cardCount === cardCount()));
  const steps = createMemo(() => stepsOf(runs()));

  function figures({ number, bestMs, formMs }: Step): Figure[] {
    const share = accuracy(runs());
    return [
      [number.toLocaleString(numberLocale()), pluralForm(t.stats.runs, number)],
      [formatTime(bestMs), t.stats.personalBest],
      [formatTime(formMs), number < FORM_RUNS ? t.stats.meanSoFar : t.stats.form],
      [share === undefined ? '–' : formatPercent(share), t.stats.accuracy],
    ];
  }

  onMount(() => void loadSprite());

  return (
    <div class="columns stats">
      <div class="panel">
        <PlayerChoice names={names()} name={name()} onChoose={(who) => setChoice('name', who)} />
        <SizeChoice value={cardCount()} onChoose={(size) => setChoice('cards', size)} />
        <Show when={steps().at(-1)}>
          {(latest) => <Figures look="tiles" figures={figures(latest())} />}
        </Show>
      </div>
      <Show when={steps().length > 0}>
        <SlowSymbols name={name()} runs={runs()} />
        <Times steps={steps()} />
      </Show>
      <Show when={all() && steps().length === 0}>
        <div class="panel centred no-runs on-discs">
          <Drawing id="turtle" />
          <p>{t.stats.empty}</p>
          <PlayLink cardCount={cardCount()} />
        </div>
      </Show>
    </div>
  );
}
