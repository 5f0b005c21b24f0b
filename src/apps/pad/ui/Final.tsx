import { For, Show, type JSX } from 'solid-js';
import { Drawing } from '../../../art/Drawing.tsx';
import { href } from '../../../i18n/links.ts';
import { fill } from '../../../i18n/text.ts';
import { Confetti } from '../../../ui/Confetti.tsx';
import { useStore } from '../../../ui/store.ts';
import { isComplete, type Sheet } from '../rules/game.ts';
import { roundsFor } from '../rules/round.ts';
import { winnersOf } from '../rules/standings.ts';
import { $spareFragment } from '../stores/spare.ts';
import './Final.css';
import { Mascot } from './Mascot.tsx';
import { Standings } from './Standings.tsx';
import { useTexts } from './texts.ts';
import { Totals } from './Totals.tsx';
import { Winners } from './Winners.tsx';

export function Final(props: { sheet: Sheet }): JSX.Element {
  const { locale, t } = useTexts();
  const spare = useStore($spareFragment, '');
  const played = (): Record<string, number> => ({
    n: props.sheet.rounds.length,
    of: roundsFor(props.sheet.players.length),
  });
  return (
    <>
      <section class="panel">
        <Confetti />
        <div class="crowned">
          <For each={winnersOf(props.sheet)}>
            {(player) => (
              <span>
                <Drawing id="crown" />
                <Mascot player={player} />
              </span>
            )}
          </For>
        </div>
        <h1 class="centred">
          <Winners sheet={props.sheet} />
        </h1>
        <Show when={!isComplete(props.sheet)}>
          <p class="centred muted">{fill(t.final.early, played())}</p>
        </Show>
        <Standings sheet={props.sheet} final />
      </section>
      <section class="panel final-chart">
        <h2>{t.scores.chart}</h2>
        <Totals sheet={props.sheet} />
        <a class="button" href={href(locale, 'pad/history/') + spare()}>
          {t.history.title}
        </a>
      </section>
    </>
  );
}
