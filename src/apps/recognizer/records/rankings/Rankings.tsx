import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import { Drawing } from '../../../../art/Drawing.tsx';
import { href } from '../../../../i18n/links.ts';
import { Switch } from '../../../../ui/Switch.tsx';
import { useMounted, useSaved } from '../../../../ui/store.ts';
import type { RecordsMessages } from '../messages/index.ts';
import type { Texts } from '../../messages/texts.ts';
import { topTen } from '../../rules/ranking.ts';
import { results } from '../results.ts';
import { PlayLink } from '../PlayLink.tsx';
import { SizeChoice, useSize } from '../SizeChoice.tsx';
import { inCards } from '../../messages/wording.ts';
import { Podium } from './Podium.tsx';
import './Rankings.css';
import { Table } from './Table.tsx';

export function Rankings(props: { texts: Texts; t: RecordsMessages['rankings'] }): JSX.Element {
  const saved = useSaved(results);
  const mounted = useMounted();
  const [cardCount, setCardCount] = useSize();
  const [flawless, setFlawless] = createSignal(false);
  const ten = createMemo(() => topTen(saved().runs, cardCount(), flawless()));

  return (
    <>
      <div class="columns">
        <div class="stack">
          <div class="panel">
            <SizeChoice texts={props.texts} value={cardCount()} onChoose={setCardCount} />
            <Switch label={props.t.flawless} on={flawless()} onSwitch={setFlawless} />
          </div>
          <Podium texts={props.texts} ten={ten()} />
        </div>
        <div class="panel ranks">
          <Table
            texts={props.texts}
            t={props.t}
            caption={inCards(props.texts, cardCount())}
            ten={ten()}
          />
          <Show when={mounted() && ten().length === 0}>
            <div class="panel centred vacancy on-discs">
              <Drawing id="crown" />
              <p>{flawless() ? props.t.noFlawless : props.t.empty}</p>
              <PlayLink texts={props.texts} cardCount={cardCount()} />
            </div>
          </Show>
        </div>
      </div>
      <a
        class="button narrow"
        href={href(props.texts.locale, 'stats/', mounted() ? { cards: cardCount() } : {})}
      >
        {props.t.stats}
      </a>
    </>
  );
}
