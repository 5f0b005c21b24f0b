import { createMemo, createUniqueId, For, Show, type JSX } from 'solid-js';
import { fill, plural } from '../../../i18n/text.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { useSaved } from '../../../ui/store.ts';
import { lastClickAt, type Game } from '../rules/game.ts';
import { beatsRecord, newsOf, rungOf, type News } from '../rules/ladder.ts';
import { bestMs } from '../rules/records.ts';
import { startNextRound } from '../stores/game.ts';
import { times } from '../stores/records.ts';
import { RoundTally } from './RoundTally.tsx';
import { Sticker } from './Sticker.tsx';
import { useTexts } from './texts.ts';
import { Window } from './Window.tsx';
import { timeAllowed } from './wording.ts';
import './Won.css';

const GUARD_MS = 650;

function lessonFor({ kind }: News): Node | undefined {
  return document.querySelector<HTMLTemplateElement>(`#lesson-${kind}`)?.content.cloneNode(true);
}

/** Between rounds: how the last one went, and what the next one brings. */
export function Won(props: { game: Game; onLeave: () => void }): JSX.Element {
  const texts = useTexts();
  const { locale, t } = texts;
  const briefingId = createUniqueId();
  const bests = useSaved(times);

  const ms = (): number => lastClickAt(props.game.round);
  const best = (): number | undefined =>
    bestMs(bests().rows, props.game.mode, props.game.round.number);
  const isRecord = (): boolean => beatsRecord(ms(), props.game.round);
  const praise = (): string | false => (isRecord() ? t.won.record : ms() === best() && t.won.best);

  const news = createMemo(() => newsOf(props.game.mode, props.game.round.number + 1));
  const instructions = (): string[] => {
    const { kind, refund, shrinking } = news();
    return [kind && t.lessons[kind], refund && t.won.refund, shrinking && t.won.shrinking].filter(
      (text) => typeof text === 'string',
    );
  };
  const next = (): string => {
    const n = props.game.round.number + 1;
    const { pairs, allowedMs, refundMs } = rungOf(props.game.mode, n);
    const time = timeAllowed(texts, allowedMs);
    const round = fill(t.won.next, { n, pairs: plural(locale, t.pairs, pairs), time });
    return refundMs > 0 ? `${round}, ${t.won.plusBonus}` : round;
  };

  return (
    <Window
      title={fill(t.won.title, { n: props.game.round.number })}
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
          aria-label={t.leaving.yes}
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
          {t.won.ready}
        </button>
      </div>
    </Window>
  );
}
