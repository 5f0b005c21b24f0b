import { createSignal, Show, type JSX } from 'solid-js';
import { formatDate } from '../../../i18n/format.ts';
import { fill } from '../../../i18n/text.ts';
import { itemAt } from '../../../lib/list.ts';
import { Confirm } from '../../../ui/Confirm.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { isComplete, type Sheet } from '../rules/game.ts';
import { roundsFor } from '../rules/round.ts';
import { winnersOf } from '../rules/standings.ts';
import { forgetGame } from '../stores/game.ts';
import { Mascot } from './Mascot.tsx';
import './PastGame.css';
import { ScoreTable } from './ScoreTable.tsx';
import { Standings } from './Standings.tsx';
import { useTexts } from './texts.ts';
import { Totals } from './Totals.tsx';
import { Winners } from './Winners.tsx';

export function PastGame(props: { sheet: Sheet }): JSX.Element {
  const { locale, t } = useTexts();
  const [open, setOpen] = createSignal(false);
  const [asking, setAsking] = createSignal(false);

  function size(): string {
    const players = props.sheet.players.length;
    const rounds = roundsFor(players);
    return isComplete(props.sheet)
      ? fill(t.setup.size, { players, rounds })
      : fill(t.final.early, { n: props.sheet.rounds.length, of: rounds });
  }

  return (
    <details class="past-game" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <Mascot player={itemAt(winnersOf(props.sheet), 0)} />
        <span>
          <Winners sheet={props.sheet} />
          <small class="muted">
            {formatDate(locale, props.sheet.startedAt)} · {size()}
          </small>
        </span>
        <Icon name={open() ? 'up' : 'down'} />
      </summary>
      <Show when={open()}>
        <div class="stack">
          <Standings sheet={props.sheet} final />
          <Totals sheet={props.sheet} />
          <ScoreTable sheet={props.sheet} />
          <p class="muted">{t.scores.key}</p>
          <button class="button" type="button" onClick={() => setAsking(true)}>
            {t.history.forget}
          </button>
        </div>
      </Show>
      <Show when={asking()}>
        <Confirm
          question={t.forgetting}
          onYes={() => forgetGame(props.sheet.id)}
          onClose={() => setAsking(false)}
        />
      </Show>
    </details>
  );
}
