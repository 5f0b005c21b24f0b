import { createMemo, createUniqueId, For, Show, type JSX } from 'solid-js';
import { fill, plural, withCommas } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { Icon } from '#ui/Icon.tsx';
import { useSaved } from '#ui/store.ts';
import { isRanked, lastClickAt, levelIn, totalClicks, type Game } from '../rules/game.ts';
import { beatsRecord, newsOf, type News } from '../rules/levels.ts';
import { bestMs } from '../rules/records.ts';
import { startNextRound } from '../stores/game.ts';
import { times } from '../stores/records.ts';
import { Sticker, Tally, type Readout } from './Figures.tsx';
import { Window } from './Window.tsx';
import { timeAllowed, timeTaken } from './wording.ts';
import { Table } from './Table.tsx';

const GUARD_MS = 650;

function lessonFor({ kind }: News): Node | undefined {
  return document.querySelector<HTMLTemplateElement>(`#lesson-${kind}`)?.content.cloneNode(true);
}

/** Between rounds: how the last one went, and what the next one brings. */
export function Won(props: { game: Game; onLeave: () => void }): JSX.Element {
  const briefingId = createUniqueId();
  const bests = useSaved(times);

  const ms = (): number => lastClickAt(props.game.round);
  const best = (): number | undefined =>
    isRanked(props.game)
      ? bestMs(bests().rows, props.game.mode, props.game.round.number)
      : undefined;
  const isRecord = (): boolean => beatsRecord(ms(), props.game.round);
  const praise = (): string | false =>
    isRecord() ? t.dash.won.record : ms() === best() && t.dash.won.best;

  const news = createMemo(() => newsOf(props.game.mode, props.game.round.number + 1));
  const instructions = (): string[] => {
    const { kind, refund, shrinking } = news();
    return [
      kind && t.dash.lessons[kind],
      refund && t.dash.won.refund,
      shrinking && t.dash.won.shrinking,
    ].filter((text) => typeof text === 'string');
  };
  const next = (): string => {
    const n = props.game.round.number + 1;
    const { pairs, allowedMs, refundMs } = levelIn(props.game, n);
    const time = timeAllowed(allowedMs);
    const round = fill(t.dash.won.next, { n, pairs: plural(t.dash.pairs, pairs), time });
    return refundMs > 0 ? withCommas([round, t.dash.won.plusBonus]) : round;
  };

  return (
    <Window
      title={fill(t.dash.won.title, { n: props.game.round.number })}
      guardMs={GUARD_MS}
      celebrate={isRecord()}
      onDismiss={props.onLeave}
    >
      <section>
        <Show when={praise()} keyed>
          {(text) => <Sticker>{text}</Sticker>}
        </Show>
        <RoundTally game={props.game} best={best()} />
      </section>
      <section class="coming">
        <div id={briefingId} class="briefing">
          <h3>{next()}</h3>
          <For each={instructions()}>{(instruction) => <p>{instruction}</p>}</For>
        </div>
        {lessonFor(news())}
      </section>
      <div class="row onward">
        <button
          class="button square"
          type="button"
          aria-label={t.dash.leaving.yes}
          onClick={() => props.onLeave()}
        >
          <Icon name="close" />
        </button>
        <button
          class="button primary"
          type="button"
          aria-describedby={briefingId}
          onClick={startNextRound}
        >
          {t.dash.won.ready}
        </button>
      </div>
    </Window>
  );
}

/** The figures of a round just won, and of the game so far. */
function RoundTally(props: { game: Game; best: number | undefined }): JSX.Element {
  const times = (): Readout[] => [
    [t.dash.records.time, timeTaken(lastClickAt(props.game.round))],
    [t.dash.figures.record, timeTaken(props.game.round.recordMs)],
    [t.dash.figures.best, timeTaken(props.best)],
  ];
  return (
    <Tally of={isRanked(props.game) ? times() : times().slice(0, -1)}>
      <Table
        heads={[t.dash.won.total, t.dash.figures.score, t.dash.figures.clicks]}
        rows={[
          [
            t.dash.won.round,
            props.game.score - props.game.round.scoreBefore,
            props.game.round.clicks.length,
          ],
          [t.dash.won.game, props.game.score, totalClicks(props.game)],
        ]}
      />
    </Tally>
  );
}
