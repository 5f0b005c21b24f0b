import { For, type JSX } from 'solid-js';
import { itemAt } from '../../../lib/list.ts';
import type { Game, Spot } from '../rules/game.ts';
import type { Player } from '../rules/players.ts';
import { guessOrder, score } from '../rules/round.ts';
import { totalBefore } from '../rules/standings.ts';
import { adjustSeat } from '../stores/moves.ts';
import './Results.css';
import { Seat } from './Seat.tsx';
import { Stepper } from './Stepper.tsx';
import { useTexts } from './texts.ts';
import { figure } from './wording.tsx';

interface Props {
  game: Game;
  spot: Spot;
}

export function Results(props: Props): JSX.Element {
  const { t } = useTexts();
  return (
    <div class="results">
      <p class="captions muted" aria-hidden="true">
        <span>{t.stages.guess}</span>
        <span>{t.game.tricks}</span>
      </p>
      <ol class="seats">
        <For each={guessOrder(props.spot.number, props.game.players.length)}>
          {(seat) => <Result game={props.game} spot={props.spot} seat={seat} />}
        </For>
      </ol>
    </div>
  );
}

function Result(props: Props & { seat: number }): JSX.Element {
  const { t } = useTexts();
  const player = (): Player => itemAt(props.game.players, props.seat);
  const guess = (): number => itemAt(props.spot.round.guesses, props.seat);
  const tricks = (): number => itemAt(props.spot.round.tricks, props.seat);
  const before = (): number => totalBefore(props.game, props.seat, props.spot.number);
  const points = (): number => score(guess(), tricks());

  return (
    <li data-player={player().name} classList={{ right: points() > 0 }}>
      <Seat player={player()}>
        <span class="sum">
          {figure(before())} {points() > 0 ? '+' : '−'} {Math.abs(points())}
        </span>{' '}
        <b class="new-total">= {figure(before() + points())}</b>
      </Seat>
      <span class="guessed">
        <span class="visually-hidden">{t.stages.guess} </span>
        {guess()}
      </span>
      <Stepper
        name={player().name}
        labels={t.game.trickSteps}
        value={tricks()}
        most={props.spot.number}
        onAdjust={(by) => adjustSeat(props.game, props.seat, by)}
      />
    </li>
  );
}
