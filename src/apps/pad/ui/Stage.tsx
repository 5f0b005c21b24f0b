import { For, Match, Show, Switch, type JSX } from 'solid-js';
import { fill, pluralForm } from '../../../i18n/text.ts';
import { itemAt } from '../../../lib/list.ts';
import { stagesOf, type Game, type Spot } from '../rules/game.ts';
import { dealerOf, guessedSoFar, guesserOf, surplusOf } from '../rules/round.ts';
import { Deal } from './Deal.tsx';
import { Guesses } from './Guesses.tsx';
import { Results } from './Results.tsx';
import './Stage.css';
import { Tag } from './Tag.tsx';
import { useTexts } from './texts.ts';
import { about } from './wording.tsx';

interface Props {
  game: Game;
  spot: Spot;
}

/** One stage of a round. */
export function Stage(props: Props): JSX.Element {
  const { t } = useTexts();
  return (
    <section class="panel stage">
      <ol class="stages">
        <For each={stagesOf(props.game)}>
          {(stage) => <li classList={{ now: stage === props.spot.stage }}>{t.stages[stage]}</li>}
        </For>
      </ol>
      <Heading game={props.game} spot={props.spot} />
      <Switch fallback={<Guesses game={props.game} spot={props.spot} />}>
        <Match when={props.spot.stage === 'deal'}>
          <Deal players={props.game.players} number={props.spot.number} />
        </Match>
        <Match when={props.spot.stage === 'results'}>
          <Results game={props.game} spot={props.spot} />
        </Match>
      </Switch>
    </section>
  );
}

/** The focus stays on the main button all evening, so each new spot is read out from here. */
function Heading(props: Props): JSX.Element {
  const { locale, t } = useTexts();
  const seats = (): number => props.game.players.length;
  const nameAt = (seat: number): string => itemAt(props.game.players, seat).name;
  const dealer = (): string => nameAt(dealerOf(props.spot.number, seats()));

  function title(): JSX.Element {
    const { stage, number, turn } = props.spot;
    if (stage === 'deal') return about(t.game.deals, dealer());
    if (stage !== 'guess') return stage === 'play' ? t.game.play : t.game.results;
    if (turn === undefined) return t.correction.guesses;
    return about(t.game.turn, nameAt(guesserOf(number, seats(), turn)));
  }

  function balance(): string {
    const surplus = surplusOf(props.spot.round, props.spot.number);
    const message = surplus === 0 ? t.game.even : surplus > 0 ? t.game.over : t.game.under;
    return fill(message, { n: Math.abs(surplus) });
  }

  function guessed(): string {
    const { stage, round, number, turn } = props.spot;
    const confirmed = stage === 'guess' ? turn : undefined;
    const sum = guessedSoFar(round, number, confirmed ?? seats());
    return fill(confirmed === undefined ? t.game.guessed : t.game.soFar, { sum, n: number });
  }

  const counted = (message: typeof t.game.cards): string =>
    pluralForm(locale, message, props.spot.number);
  const isOn = (stage: Spot['stage']): boolean => props.spot.stage === stage;
  const standsIn = (stage: Spot['stage']): boolean =>
    isOn(stage) && props.game.rules.quick && !props.game.correction;

  return (
    <div class="heading" aria-live="polite">
      <h1>{title()}</h1>
      <Show when={isOn('deal')}>
        <p class="large">{fill(counted(t.game.cards), { n: props.spot.number })}</p>
      </Show>
      <Show when={standsIn('guess')}>
        <p>{about(counted(t.game.dealsCards), dealer(), props.spot.number)}</p>
      </Show>
      <Show when={isOn('guess')}>
        <p>{guessed()}</p>
      </Show>
      <Show when={isOn('play') || standsIn('results')}>
        <p>
          {guessed()} <Tag>{balance()}</Tag>
        </p>
      </Show>
    </div>
  );
}
