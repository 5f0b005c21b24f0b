// What Take turns shows of its players: beside the board, and at the end.
import { For, Show, type JSX } from 'solid-js';
import { phrase, plural } from '#i18n/format.ts';
import { locale, numberLocale, t } from '#i18n/texts.ts';
import { itemAt } from '#lib/list.ts';
import { Banner, bannerText, Celebration } from '#ui/Celebration.tsx';
import { colourOf, Mascot } from '#ui/Mascot.tsx';
import { Name } from '#ui/Name.tsx';
import type { Game, Round } from '../rules/game.ts';
import { lookAt, pairsBySeat, seatToPlay, winnersOf, type Turns } from '../rules/turns.ts';
import { closeGame, playAgain } from '../stores/game.ts';
import './Turns.css';
import { nameAt } from './wording.ts';

interface Props {
  turns: Turns;
  round: Round;
}

/** Each player's pairs. `marked` are the seats that stand out. */
function Seats(props: Props & { marked: number[]; isSorted?: boolean }): JSX.Element {
  const pairs = (): number[] => pairsBySeat(props.turns, props.round);
  const byPairs = (a: number, b: number): number => itemAt(pairs(), b) - itemAt(pairs(), a);
  const seats = (): number[] =>
    props.isSorted ? [...pairs().keys()].sort(byPairs) : [...pairs().keys()];
  return (
    <ul class="dash-seats">
      <For each={seats()}>
        {(seat) => (
          <li
            class={colourOf(lookAt(seat))}
            aria-current={props.marked.includes(seat) || undefined}
          >
            <Mascot look={lookAt(seat)} />
            <Name name={nameAt(props.turns, seat)} />
            <b data-score={seat} data-value={pairs()[seat]} translate="no">
              {pairs()[seat]?.toLocaleString(numberLocale())}
            </b>
          </li>
        )}
      </For>
    </ul>
  );
}

export function WhoseTurn(props: Props): JSX.Element {
  const seat = (): number => seatToPlay(props.turns, props.round);
  return (
    <>
      <div class="dash-turn" role="status">
        <For each={[seat()]}>
          {(now) => (
            <p>
              <Mascot look={lookAt(now)} />
              <span>
                {phrase(t.dash.turns.yours, { name: <Name name={nameAt(props.turns, now)} /> })}
              </span>
            </p>
          )}
        </For>
      </div>
      <Seats turns={props.turns} round={props.round} marked={[seat()]} />
    </>
  );
}

export function TurnsEnding(props: { game: Game; turns: Turns }): JSX.Element {
  const winners = (): number[] => winnersOf(props.turns, props.game.round);
  const isAlone = (): boolean => props.turns.names.length === 1;
  const names = (): string =>
    new Intl.ListFormat(locale()).format(winners().map((seat) => nameAt(props.turns, seat)));
  function words(): string {
    if (isAlone()) return plural(t.dash.turns.alone, props.game.round.clicks.length / 2);
    return winners().length > 1 ? t.dash.turns.shared : t.dash.turns.wins;
  }

  return (
    <Celebration look={lookAt(itemAt(winners(), 0))} label={bannerText(names(), words())}>
      <div class="dash-winners">
        <For each={winners()}>
          {(seat) => (
            <span data-winner={nameAt(props.turns, seat)}>
              <Mascot look={lookAt(seat)} crowned />
            </span>
          )}
        </For>
      </div>
      <Banner name={names()} words={words()} />
      <Show when={!isAlone()}>
        <Seats turns={props.turns} round={props.game.round} marked={winners()} isSorted />
      </Show>
      <div class="row">
        <button class="button" type="button" onClick={closeGame}>
          {t.dash.turns.done}
        </button>
        <button class="button primary" type="button" onClick={playAgain}>
          {t.dash.turns.again}
        </button>
      </div>
    </Celebration>
  );
}
