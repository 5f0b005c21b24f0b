import { createSignal, For, Show, type JSX } from 'solid-js';
import { formatDate } from '../../../../i18n/format.ts';
import { href } from '../../../../i18n/links.ts';
import { fill } from '../../../../i18n/text.ts';
import { itemAt } from '../../../../lib/list.ts';
import { Changing } from '../../../../ui/Changing.tsx';
import { DistinctName } from '../../../../ui/DistinctName.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { finishedGame } from '../../rules/game.ts';
import { ranking, winnersOf } from '../../rules/standings.ts';
import { rematchOf, type Sheet } from '../../rules/table.ts';
import { deleteGame, startGame } from '../../stores/session.ts';
import { unsavedFragment } from '../../stores/unsaved.ts';
import { usePadHref } from '../links.ts';
import { Mascot } from '../Mascot.tsx';
import { Roster } from '../Roster.tsx';
import { beforeNewGame, createAsker } from '../questions.tsx';
import { Sharing } from '../share/Sharing.tsx';
import { ScoreTable } from '../sheet/ScoreTable.tsx';
import { Standings } from '../Standings.tsx';
import { useTexts } from '../texts.ts';
import { Totals } from '../Totals.tsx';
import { Winners } from '../Winners.tsx';
import { figure, lengthOf, listOf } from '../wording.ts';
import './PastGame.css';

export function PastGame(props: { sheet: Sheet }): JSX.Element {
  const texts = useTexts();
  const [open, setOpen] = createSignal(false);
  const date = (): string => formatDate(texts.locale, props.sheet.startedAt);
  return (
    <Roster players={props.sheet.players}>
      <details class="pad-past-game" onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <Mascot player={itemAt(winnersOf(props.sheet), 0)} />
          <span>
            <Winners sheet={props.sheet} />{' '}
            <span class="players" translate="no">
              <For each={ranking(props.sheet)}>
                {({ player, total }) => (
                  <span>
                    <DistinctName name={player.name} /> <b>{figure(total)}</b>{' '}
                  </span>
                )}
              </For>
            </span>
            <small class="muted">
              <Changing text={`${date()} · ${lengthOf(texts, props.sheet)}`} />
            </small>
          </span>
          <Icon name={open() ? 'up' : 'down'} />
        </summary>
        <Show when={open()}>
          <div class="opened">
            <Standings sheet={props.sheet} final />
            <Actions sheet={props.sheet} />
            <Totals sheet={props.sheet} />
            <ScoreTable sheet={props.sheet} />
          </div>
        </Show>
      </details>
    </Roster>
  );
}

function Actions(props: { sheet: Sheet }): JSX.Element {
  const texts = useTexts();
  const { locale, t } = texts;
  const padHref = usePadHref();
  const [ask, Asking] = createAsker();

  async function rematch(): Promise<void> {
    await startGame(rematchOf(props.sheet));
    location.assign(href(locale, 'pad/game/') + unsavedFragment());
  }

  function forget(): void {
    const { id, players } = props.sheet;
    const body = fill(t.forgetting.body, { names: listOf(locale, players) });
    ask({ ...t.forgetting, body }, () => void deleteGame(id));
  }

  return (
    <div class="pad-game-actions">
      <button
        class="button primary"
        type="button"
        data-once
        onClick={() => ask(beforeNewGame(texts), () => void rematch())}
      >
        {t.game.next.final}
      </button>
      <div class="row">
        <a class="button" href={padHref('game/', { id: props.sheet.id, sheet: '' })}>
          {t.history.correctGame}
        </a>
        <a class="button" href={padHref('game/', { id: props.sheet.id, table: '' })}>
          {t.history.rename}
        </a>
      </div>
      <Sharing game={finishedGame(props.sheet)} />
      <button class="button danger" type="button" onClick={forget}>
        {t.history.forget}
      </button>
      <Asking />
    </div>
  );
}
