import { For, Show, type JSX } from 'solid-js';
import { Drawing } from '../../../../art/Drawing.tsx';
import { Changing } from '../../../../ui/Changing.tsx';
import { Confetti } from '../../../../ui/Confetti.tsx';
import type { Game } from '../../rules/game.ts';
import { winnersOf } from '../../rules/standings.ts';
import { isComplete } from '../../rules/table.ts';
import { shareHref, usePadHref } from '../links.ts';
import { Mascot } from '../Mascot.tsx';
import { Standings } from '../Standings.tsx';
import { useTexts } from '../texts.ts';
import { Totals } from '../Totals.tsx';
import { Winners } from '../Winners.tsx';
import { lengthOf } from '../wording.ts';
import './Final.css';

export function Final(props: { game: Game }): JSX.Element {
  const texts = useTexts();
  const { locale, t } = texts;
  const padHref = usePadHref();
  return (
    <>
      <section class="panel">
        <Confetti />
        <div class="pad-crowned">
          <For each={winnersOf(props.game)}>
            {(player) => (
              <span>
                <Drawing id="crown" />
                <Mascot player={player} />
              </span>
            )}
          </For>
        </div>
        <h1 class="title">
          <Winners sheet={props.game} />
        </h1>
        <Show when={!isComplete(props.game)}>
          <p class="centred muted">
            <Changing text={lengthOf(texts, props.game)} />
          </p>
        </Show>
        <Standings sheet={props.game} final />
      </section>
      <section class="panel pad-final-chart">
        <h2>{t.scores.chart}</h2>
        <Totals sheet={props.game} />
        <div class="row">
          <a class="button" href={shareHref(locale, props.game)}>
            {t.link.share}
          </a>
          <a class="button" href={padHref('history/')}>
            {t.history.title}
          </a>
        </div>
      </section>
    </>
  );
}
