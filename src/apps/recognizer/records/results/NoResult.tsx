import { Show, type JSX } from 'solid-js';
import { fill } from '../../../../i18n/text.ts';
import { itemAt } from '../../../../lib/list.ts';
import { useMounted } from '../../../../ui/store.ts';
import { useDrawings } from '../../decks/drawings.ts';
import { EXAMPLE } from '../../decks/example.ts';
import { MarkedPair } from '../../decks/MarkedPair.tsx';
import { pairAt } from '../../rules/deal.ts';
import '../big-time.css';
import { PlayLink } from '../PlayLink.tsx';
import { Onward } from './Onward.tsx';
import type { ReportProps } from './Report.tsx';

/** The page as prerendered, which says that there is no result once it is sure of that. */
export function NoResult(props: ReportProps): JSX.Element {
  const mounted = useMounted();
  const drawn = useDrawings();
  const answer = itemAt(EXAMPLE.answers, 0);
  return (
    <>
      <h1 class="title">{props.t.title}</h1>
      <div class="columns">
        <div class="stack">
          <div class="panel centred">
            <p class="big-time" aria-hidden="true">
              –:––
            </p>
            <Show when={mounted()}>
              <p>{props.t.none}</p>
              <PlayLink texts={props.texts} />
            </Show>
          </div>
          <Show when={mounted()}>
            <Onward texts={props.texts} t={props.t} />
          </Show>
        </div>
        <div>
          <Show when={drawn()}>
            <MarkedPair
              pair={pairAt(EXAMPLE, 0)}
              answer={answer}
              label={fill(props.texts.words.pair, { symbol: props.texts.names[answer] })}
            />
          </Show>
        </div>
      </div>
    </>
  );
}
