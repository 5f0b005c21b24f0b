import { createSignal, Show, type JSX } from 'solid-js';
import { fill } from '#i18n/format.ts';
import { href } from '#i18n/links.ts';
import { t } from '#i18n/texts.ts';
import { Changing } from '#ui/Changing.tsx';
import { Icon } from '#ui/Icon.tsx';
import { awaitsChoice } from '#pad/rules/copies.ts';
import { isOver, type Game } from '#pad/rules/game.ts';
import { counts, type Season } from '#pad/rules/season.ts';
import { rematchOf } from '#pad/rules/table.ts';
import { ruleOn } from '#pad/stores/seasons.ts';
import { deleteGame, startGame } from '#pad/stores/session.ts';
import { unsavedFragment } from '#pad/stores/unsaved.ts';
import { usePadHref } from '../links.ts';
import { Roster } from '../Players.tsx';
import { beforeNewGame, createConfirmation } from '../questions.tsx';
import { Sharing } from '../share/Sharing.tsx';
import { ScoreTable } from '../sheet/ScoreTable.tsx';
import { Standings } from '../Standings.tsx';
import { Totals } from '../Totals.tsx';
import { listOf } from '../wording.ts';
import { GameSummary } from './GameSummary.tsx';
import './PastGame.css';

interface Props {
  game: Game;
  /** The one in which it can be counted or left out. */
  season?: Season;
}

export function PastGame(props: Props): JSX.Element {
  const [open, setOpen] = createSignal(false);
  return (
    <Roster players={props.game.players}>
      <details class="pad-past-game" onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <GameSummary game={props.game} />
          <Icon name={open() ? 'up' : 'down'} />
        </summary>
        <Show when={open()}>
          <div class="opened">
            <Standings sheet={props.game} final={isOver(props.game)} />
            <Actions {...props} />
            <Totals sheet={props.game} />
            <Show when={isOver(props.game)}>
              <ScoreTable sheet={props.game} />
            </Show>
          </div>
        </Show>
      </details>
    </Roster>
  );
}

function Actions(props: Props): JSX.Element {
  const padHref = usePadHref();
  const [ask, Confirmation] = createConfirmation();

  async function rematch(): Promise<void> {
    await startGame(rematchOf(props.game));
    location.assign(href('pad/game/') + unsavedFragment());
  }

  function forget(): void {
    const { id, players } = props.game;
    const body = fill(t.pad.forgetting.body, { names: listOf(players) });
    ask({ ...t.pad.forgetting, body }, () => void deleteGame(id));
  }

  return (
    <div class="pad-game-actions">
      <button
        class="button primary"
        type="button"
        data-once
        onClick={() => ask(beforeNewGame(), () => void rematch())}
      >
        {t.pad.game.next.final}
      </button>
      <div class="row">
        <a class="button" href={padHref('game/', { id: props.game.id, sheet: '' })}>
          {t.pad.history.correctGame}
        </a>
        <a class="button" href={padHref('game/', { id: props.game.id, table: '' })}>
          {t.pad.history.rename}
        </a>
      </div>
      <Show
        when={awaitsChoice(props.game) || !isOver(props.game)}
        fallback={<Sharing game={props.game} />}
      >
        <a class="button" href={padHref('game/', { id: props.game.id })}>
          <Changing
            text={awaitsChoice(props.game) ? t.pad.copies.compare : t.pad.home.resumeOther}
          />
        </a>
      </Show>
      <Show when={props.season}>
        {(season) => {
          const isIn = (): boolean => counts(season(), props.game);
          return (
            <button
              class="button"
              type="button"
              onClick={() => void ruleOn(season(), props.game, !isIn())}
            >
              <Changing text={isIn() ? t.season.leaveOut : t.season.countIn} />
            </button>
          );
        }}
      </Show>
      <button class="button danger" type="button" onClick={forget}>
        {t.pad.history.forget}
      </button>
      <Confirmation />
    </div>
  );
}
