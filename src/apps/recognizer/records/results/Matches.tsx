import { createMemo, createSignal, type JSX } from 'solid-js';
import { SYMBOL_FACES, type Faces } from '#decks/faces.tsx';
import { fill, withCommas } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { itemAt } from '#lib/list.ts';
import { Changing } from '#ui/Changing.tsx';
import { MarkedPair } from '#recognizer/cards/MarkedPair.tsx';
import { inSeconds } from '#recognizer/wording.ts';
import { pairAt } from '#recognizer/rules/deal.ts';
import type { Recording } from '#recognizer/rules/result.ts';
import { dealOf, type Miss } from '#recognizer/rules/run.ts';
import type { TimedDeck } from '#recognizer/run/timed-deck.ts';
import { MatchBars } from './MatchBars.tsx';
import './Matches.css';

interface Props {
  run: Recording;
  deck?: Pick<TimedDeck, 'dealt' | 'faces'>;
  misses: readonly Miss[];
  rival?: readonly number[];
}

/** A run match by match. Any match can be opened, and the slowest is at first. */
export function Matches(props: Props): JSX.Element {
  const dealt = createMemo(() => props.deck?.dealt ?? dealOf(props.run));
  const faces = (): Faces => props.deck?.faces ?? SYMBOL_FACES;
  const symbolName = (id: string): string => faces().nameOf({ id });
  const slowest = (): number => props.run.splits.indexOf(Math.max(...props.run.splits));
  const [picked, pick] = createSignal<number>();
  const opened = createMemo(() => picked() ?? slowest());
  const pair = createMemo(() => pairAt(dealt(), opened()));
  const answer = createMemo(() => itemAt(dealt().answers, opened()));
  const wrongIn = (match: number): string[] =>
    props.misses.filter((miss) => miss.match === match).map(({ symbol }) => symbol);

  function describe(match: number, message = t.result.match): string {
    const time = inSeconds(itemAt(props.run.splits, match), 1);
    const symbol = symbolName(itemAt(dealt().answers, match));
    return fill(message, { n: match + 1, symbol, time });
  }

  function wrongPicks(match: number): string {
    const symbols = wrongIn(match).map(symbolName);
    return symbols.length > 0 ? fill(t.result.missed, { symbols: withCommas(symbols) }) : '';
  }

  return (
    <section class="panel matches">
      <h2>{t.result.matchByMatch}</h2>
      <figure aria-live="polite">
        <MarkedPair
          pair={pair()}
          faces={props.deck?.faces}
          answer={answer()}
          wrong={wrongIn(opened())}
          label={`${fill(t.words.pair, { symbol: symbolName(answer()) })}. ${wrongPicks(opened())}`}
        />
        <figcaption>
          <Changing
            text={describe(opened(), opened() === slowest() ? t.result.slowest : t.result.match)}
          />
        </figcaption>
      </figure>
      <MatchBars
        faces={faces()}
        answers={dealt().answers}
        splits={props.run.splits}
        rival={props.rival}
        opened={opened()}
        isMissed={(match) => wrongIn(match).length > 0}
        labelOf={(match) => `${describe(match)}. ${wrongPicks(match)}`}
        onOpen={pick}
      />
    </section>
  );
}
