import { For, Index, Show, type JSX } from 'solid-js';
import { sizeOf } from '#decks/rules/recipe.ts';
import { fill, plural } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { Name } from '#ui/Name.tsx';
import { waitOf, type GameOrder } from '../rules/table-game.ts';
import type { Help } from '../rules/waits.ts';
import './EvenOut.css';
import type { Player } from './players.ts';

interface Props {
  game: GameOrder;
  players: Player[];
  offered: Help;
  onTake: () => void;
}

/** The help that would even the next game out, as a button that starts it. */
export function EvenOut(props: Props): JSX.Element {
  /** What a seat would get, or lose. */
  function helpFor(seat: number): string[] {
    const { game, offered } = props;
    const [wait, shown] = [waitOf(offered, seat), offered.shown[seat]];
    return [
      ...(shown || game.shown?.[seat] ? [plural(t.table.easier, shown || sizeOf(game.deck))] : []),
      ...(wait || waitOf(game, seat) ? [fill(t.table.waiting, { n: wait })] : []),
    ];
  }
  return (
    <button class="button even-out" type="button" data-once onClick={() => props.onTake()}>
      <b>{t.table.evenOut}</b>
      <span>
        <Index each={props.players}>
          {(player, seat) => (
            <Show when={helpFor(seat).length > 0}>
              <span>
                <Name name={player().name} />{' '}
                <For each={helpFor(seat)}>
                  {(help) => (
                    <>
                      <b>{help}</b>{' '}
                    </>
                  )}
                </For>
              </span>
            </Show>
          )}
        </Index>
      </span>
    </button>
  );
}
