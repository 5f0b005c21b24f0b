import { createEffect, createMemo, For, Show, type JSX } from 'solid-js';
import { fill, plural } from '../../../i18n/text.ts';
import { itemAt } from '../../../lib/list.ts';
import type { Game, Spot } from '../rules/game.ts';
import type { Player } from '../rules/players.ts';
import { guessOrder } from '../rules/round.ts';
import { totalBefore } from '../rules/standings.ts';
import { barredGuess } from '../rules/moves.ts';
import { adjustSeat } from '../stores/moves.ts';
import './Guesses.css';
import { Seat } from './Seat.tsx';
import { Stepper } from './Stepper.tsx';
import { Tag } from './Tag.tsx';
import { useTexts } from './texts.ts';
import { figure } from './wording.tsx';

interface Props {
  game: Game;
  spot: Spot;
}

/** Everybody's guess: to enter in the Guess stage, and to look at in Play. */
export function Guesses(props: Props): JSX.Element {
  return (
    <ol class="seats">
      <For each={guessOrder(props.spot.number, props.game.players.length)}>
        {(seat, turn) => <Guess game={props.game} spot={props.spot} seat={seat} turn={turn()} />}
      </For>
    </ol>
  );
}

function Guess(props: Props & { seat: number; turn: number }): JSX.Element {
  const { locale, t } = useTexts();
  const player = (): Player => itemAt(props.game.players, props.seat);
  const guess = (): number => itemAt(props.spot.round.guesses, props.seat);
  const total = (): number => totalBefore(props.game, props.seat, props.spot.number);
  const isDealer = (): boolean => props.turn === props.game.players.length - 1;
  const barred = (): number | undefined => (isDealer() ? barredGuess(props.game) : undefined);
  const turnsToWait = (): number => props.turn - (props.spot.turn ?? props.turn);
  const isEntering = (): boolean => props.spot.stage === 'guess';
  const isCurrent = createMemo(() => isEntering() && props.spot.turn === props.turn);

  const keepInView = (row: HTMLElement): void =>
    createEffect(() => isCurrent() && row.scrollIntoView({ block: 'nearest' }));

  return (
    <li ref={keepInView} data-player={player().name} aria-current={isCurrent() || undefined}>
      <Seat player={player()}>
        <Show when={isDealer() && barred() === undefined}>
          <Tag>{t.game.dealer}</Tag>{' '}
        </Show>
        <Show
          when={barred() !== undefined}
          fallback={
            <span class="points">
              {plural(locale, t.game.points, total(), { n: figure(total()) })}
            </span>
          }
        >
          <Tag bad>{fill(t.game.not, { n: String(barred()) })}</Tag>
        </Show>
      </Seat>
      <Show
        when={isEntering()}
        fallback={
          <output
            class="figure said"
            aria-label={fill(t.game.guessSteps.value, { name: player().name })}
          >
            {guess()}
          </output>
        }
      >
        <Stepper
          name={player().name}
          labels={t.game.guessSteps}
          value={turnsToWait() > 0 ? undefined : guess()}
          most={props.spot.number}
          locked={turnsToWait() !== 0}
          forbidden={guess() === barred()}
          onAdjust={(by) => adjustSeat(props.game, props.seat, by)}
        />
      </Show>
    </li>
  );
}
