import { createMemo, createSignal, For, Show, type JSX } from 'solid-js';
import { fill, isolated } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { itemAt } from '#lib/list.ts';
import { Dialog } from '#ui/Dialog.tsx';
import type { Game, Position } from '#pad/rules/game.ts';
import { score } from '#pad/rules/kind.ts';
import type { Player } from '#pad/rules/players.ts';
import { guessOf, tricksOf } from '#pad/rules/round.ts';
import { totalBefore } from '#pad/rules/standings.ts';
import { guessOrder } from '#pad/rules/table.ts';
import { enterGuess, enterTricks } from '#pad/stores/session.ts';
import { Seat } from '../Players.tsx';
import { figure } from '../wording.ts';
import { Numbers } from './Numbers.tsx';
import './Results.css';
import { Stepper } from './Stepper.tsx';

interface Props {
  game: Game;
  position: Position;
}

export function Results(props: Props): JSX.Element {
  return (
    <div class="pad-results">
      <p class="captions muted" aria-hidden="true">
        <span>{t.pad.stages.guess}</span>
        <span>{t.pad.game.tricks}</span>
      </p>
      <ol class="pad-seats">
        <For each={guessOrder(props.position.table)}>
          {(seat) => <Result game={props.game} position={props.position} seat={seat} />}
        </For>
      </ol>
    </div>
  );
}

function Result(props: Props & { seat: number }): JSX.Element {
  const [isChanging, setChanging] = createSignal(false);
  const player = (): Player => itemAt(props.game.players, props.seat);
  const guess = (): number => guessOf(props.position.round, props.position.table, props.seat);
  const tricks = (): number => tricksOf(props.position.round, props.position.table, props.seat);
  const before = createMemo(() => totalBefore(props.game, props.seat, props.position.table.number));
  const points = (): number => score(props.position.table.kind, guess(), tricks());

  function changeGuess(value: number): void {
    enterGuess(props.seat, value);
    setChanging(false);
  }

  return (
    <li data-player={player().name} classList={{ right: guess() === tricks(), loss: points() < 0 }}>
      <Seat player={player()}>
        <span class="unmirrored">
          <span class="sum" translate="no">
            {figure(before())} {points() < 0 ? '−' : '+'} {Math.abs(points())}
          </span>{' '}
          <b class="new-total" translate="no">
            = {figure(before() + points())}
          </b>
        </span>{' '}
      </Seat>
      <button
        class="button guessed"
        type="button"
        translate="no"
        aria-label={fill(t.pad.game.changeGuess, { name: player().name, n: guess() })}
        onClick={() => setChanging(true)}
      >
        {guess()}
      </button>
      <Stepper
        name={player().name}
        labels={t.pad.game.trickSteps}
        value={tricks()}
        most={props.position.table.cards}
        onStep={(value) => enterTricks(props.seat, value)}
      />
      <Show when={isChanging()}>
        <Dialog
          title={fill(t.pad.game.whatGuess, { name: isolated(player().name) })}
          onDismiss={() => setChanging(false)}
        >
          <Numbers cards={props.position.table.cards} chosen={guess()} onGuess={changeGuess} />
          <button class="button" type="button" onClick={() => setChanging(false)}>
            {t.pad.correction.cancel}
          </button>
        </Dialog>
      </Show>
    </li>
  );
}
