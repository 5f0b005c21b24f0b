import { createMemo, createSignal, type JSX } from 'solid-js';
import { fill } from '../../../../i18n/text.ts';
import { itemAt } from '../../../../lib/list.ts';
import { Changing } from '../../../../ui/Changing.tsx';
import { MarkedPair } from '../../decks/MarkedPair.tsx';
import type { PicturedTexts } from '../../messages/texts.ts';
import { inSeconds } from '../../messages/wording.ts';
import { pairAt } from '../../rules/deal.ts';
import type { Recording } from '../../rules/result.ts';
import { dealOf, type Miss } from '../../rules/run.ts';
import type { RecordsMessages } from '../messages/index.ts';
import { MatchBars } from './MatchBars.tsx';
import './Matches.css';

interface Props {
  texts: PicturedTexts;
  t: RecordsMessages['report'];
  run: Recording;
  misses: readonly Miss[];
  rival?: readonly number[];
}

/** A run match by match. Any match can be opened, and the slowest is at first. */
export function Matches(props: Props): JSX.Element {
  const dealt = createMemo(() => dealOf(props.run));
  const slowest = (): number => props.run.splits.indexOf(Math.max(...props.run.splits));
  const [picked, pick] = createSignal<number>();
  const opened = createMemo(() => picked() ?? slowest());
  const pair = createMemo(() => pairAt(dealt(), opened()));
  const answer = createMemo(() => itemAt(dealt().answers, opened()));
  const wrongIn = (match: number): string[] =>
    props.misses.filter((miss) => miss.match === match).map(({ symbol }) => symbol);

  function describe(match: number, message = props.t.match): string {
    const time = inSeconds(props.texts, itemAt(props.run.splits, match), 1);
    const symbol = props.texts.names[itemAt(dealt().answers, match)];
    return fill(message, { n: match + 1, symbol, time });
  }

  function wrongPicks(match: number): string {
    const names: Record<string, string> = props.texts.names;
    const symbols = wrongIn(match).map((id) => names[id]);
    return symbols.length > 0 ? fill(props.t.missed, { symbols: symbols.join(', ') }) : '';
  }

  return (
    <section class="panel matches">
      <h2>{props.t.matchByMatch}</h2>
      <figure aria-live="polite">
        <MarkedPair
          pair={pair()}
          answer={answer()}
          wrong={wrongIn(opened())}
          label={`${fill(props.texts.words.pair, { symbol: props.texts.names[answer()] })}. ${wrongPicks(opened())}`}
        />
        <figcaption>
          <Changing
            text={describe(opened(), opened() === slowest() ? props.t.slowest : props.t.match)}
          />
        </figcaption>
      </figure>
      <MatchBars
        texts={props.texts}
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
