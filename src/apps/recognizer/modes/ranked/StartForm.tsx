import { createSignal, Show, type JSX } from 'solid-js';
import { formatTime } from '../../../../i18n/format.ts';
import { href } from '../../../../i18n/links.ts';
import type { Locale } from '../../../../i18n/locales.ts';
import { fill } from '../../../../i18n/text.ts';
import { $troubles } from '../../../../platform/storage/saved.ts';
import { Choice } from '../../../../ui/Choice.tsx';
import { Confirm } from '../../../../ui/Confirm.tsx';
import { useMounted, useSaved } from '../../../../ui/store.ts';
import type { Messages } from '../../messages/index.ts';
import { bestOf } from '../../rules/ranking.ts';
import { DEFAULT_NAME, SIZES, type Size } from '../../rules/run.ts';
import { choices, choose } from '../../player/choices.ts';
import {
  isWaiting,
  makeWayForStart,
  openRuns,
  wayBackTo,
  yieldsToStart,
  type OpenRun,
} from '../../run/open-runs.ts';
import { results } from '../../records/results.ts';
import { NameField } from '../../player/NameField.tsx';
import { onLift } from '../../../../platform/input/lift.ts';

export function StartForm(props: { locale: Locale; t: Messages['start'] }): JSX.Element {
  const mounted = useMounted();
  const chosen = useSaved(choices);
  const ranked = useSaved(results);
  const open = useSaved(openRuns);
  const [asking, setAsking] = createSignal(false);

  const waiting = (): OpenRun | undefined => open().runs.findLast(isWaiting);
  const playHref = (): string => href(props.locale, 'play/', { cards: chosen().cards });

  function best(cards: Size): string {
    const result = bestOf(ranked().runs, chosen().name || DEFAULT_NAME, cards);
    if (!result) return props.t.noTime;
    return fill(props.t.best, { time: formatTime(props.locale, result.elapsedMs) });
  }

  function start(): void {
    const { name, cards } = chosen();
    const isKept = $troubles.get().every((trouble) => trouble === 'damaged');
    makeWayForStart();
    location.assign(isKept ? playHref() : href(props.locale, 'play/', { cards, name }));
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    if (open().runs.filter(isWaiting).some(yieldsToStart)) setAsking(true);
    else start();
  }

  return (
    <form class="panel start" onSubmit={onSubmit}>
      <div class="pitch">
        <Show when={waiting()} fallback={<p class="centred">{props.t.pitch}</p>}>
          {(run) => (
            <a class="button resume" href={wayBackTo(props.locale, run())}>
              {props.t.resume[run().mode]}
            </a>
          )}
        </Show>
      </div>
      <NameField label={props.t.name} name={chosen().name} onName={(name) => choose({ name })} />
      <Choice
        name="cards"
        legend={props.t.size}
        hideLegend
        options={SIZES}
        value={chosen().cards}
        onChoose={(cards) => choose({ cards })}
      >
        {(cards) => (
          <>
            <b>{cards}</b> {props.t.sizes[cards]}
            <small aria-hidden="true">{mounted() ? best(cards) : '\u00a0'}</small>
          </>
        )}
      </Choice>
      <button
        class="button primary"
        disabled={!mounted()}
        ref={(button) => onLift(button, onSubmit)}
      >
        {props.t.start}
      </button>
      <Show when={mounted() && !waiting()}>
        {/* For the page's speculation rules, which load this address ahead. */}
        <a class="visually-hidden" href={playHref()} data-ahead tabindex="-1" aria-hidden="true" />
      </Show>
      <Show when={asking()}>
        <Confirm question={props.t.replace} onYes={start} onClose={() => setAsking(false)} />
      </Show>
    </form>
  );
}
