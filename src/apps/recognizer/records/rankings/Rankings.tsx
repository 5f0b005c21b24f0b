import { createMemo, Show, type JSX } from 'solid-js';
import { t } from '#i18n/texts.ts';
import { useMounted, useRecent, useSaved, useViewChoices } from '#ui/store.ts';
import { Changing } from '#ui/Changing.tsx';
import { Switch } from '#ui/Switch.tsx';
import { inCards } from '#recognizer/wording.ts';
import { choices } from '#recognizer/player/choices.ts';
import { topTen } from '#recognizer/rules/ranking.ts';
import { sizeIn, type Size } from '#recognizer/rules/run.ts';
import { PlayLink } from '../PlayLink.tsx';
import { results } from '../results.ts';
import { SizeChoice } from '../SizeChoice.tsx';
import { Podium } from './Podium.tsx';
import './Rankings.css';
import { Table } from './Table.tsx';

export function Rankings(): JSX.Element {
  const saved = useRecent(results);
  const chosen = useSaved(choices);
  const mounted = useMounted();
  const [query, setChoice] = useViewChoices();
  const cardCount = (): Size => sizeIn(query()?.get('cards')) ?? chosen().cardCount;
  const flawless = (): boolean => query()?.has('flawless') ?? false;
  const bestOnly = (): boolean => query()?.has('best') ?? false;
  const ten = createMemo(() =>
    topTen(saved(), cardCount(), { flawless: flawless(), bestOnly: bestOnly() }),
  );

  return (
    <div class="rankings">
      <SizeChoice value={cardCount()} onChoose={(size) => setChoice('cards', size)} />
      <Podium ten={ten()} />
      <div class="panel ranks">
        <div class="filters">
          <Switch
            label={t.rankings.flawless}
            on={flawless()}
            onSwitch={(on) => setChoice('flawless', on)}
          />
          <Switch
            label={t.rankings.bestOnly}
            on={bestOnly()}
            onSwitch={(on) => setChoice('best', on)}
          />
        </div>
        <div class="places">
          <Table caption={inCards(cardCount())} ten={ten()} />
          <Show when={mounted() && ten().length === 0}>
            <div class="panel centred vacancy">
              <p>
                <Changing text={flawless() ? t.rankings.noFlawless : t.rankings.empty} />
              </p>
              <PlayLink cardCount={cardCount()} />
            </div>
          </Show>
        </div>
      </div>
    </div>
  );
}
