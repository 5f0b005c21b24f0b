import { createMemo, type JSX } from 'solid-js';
import { fill } from '../../../../i18n/text.ts';
import { itemAt } from '../../../../lib/list.ts';
import type { RecordsMessages } from '../messages/index.ts';
import type { PicturedTexts } from '../../messages/texts.ts';
import { pairAt } from '../../rules/deal.ts';
import type { Recording } from '../../rules/result.ts';
import { MarkedPair } from '../../decks/MarkedPair.tsx';
import { inSeconds } from '../../messages/wording.ts';
import { dealOf } from '../../rules/run.ts';
import { MatchBars } from './MatchBars.tsx';

interface Props {
  texts: PicturedTexts;
  t: RecordsMessages['report'];
  run: Recording;
  rival?: Recording;
}

/** A run match by match, and its slowest pair once more. */
export function Matches(props: Props): JSX.Element {
  const dealt = createMemo(() => dealOf(props.run));
  const slowestMs = (): number => Math.max(...props.run.splits);
  const slowest = (): number => props.run.splits.indexOf(slowestMs());
  const answer = createMemo(() => itemAt(dealt().answers, slowest()));
  const pair = createMemo(() => pairAt(dealt(), slowest()));

  return (
    <section class="panel">
      <h2>{props.t.matchByMatch}</h2>
      <MatchBars
        texts={props.texts}
        answers={dealt().answers}
        splits={props.run.splits}
        slowest={slowest()}
        rival={props.rival?.splits}
      />
      <h2>{fill(props.t.slowest, { time: inSeconds(props.texts, slowestMs(), 1) })}</h2>
      <MarkedPair
        pair={pair()}
        answer={answer()}
        label={fill(props.texts.words.pair, { symbol: props.texts.names[answer()] })}
      />
    </section>
  );
}
