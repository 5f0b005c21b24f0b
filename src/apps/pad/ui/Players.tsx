import { createContext, createMemo, useContext, type Accessor, type JSX } from 'solid-js';
import { AmongNames, DistinctName } from '#ui/DistinctName.tsx';
import { Drawing } from '#art/Drawing.tsx';
import { phrase } from '#i18n/format.ts';
import { locale, t } from '#i18n/texts.ts';
import { Name } from '#ui/Name.tsx';
import { itemAt, range } from '#lib/list.ts';
import { MOST_ON_SHEET, namesOf, type Player } from '../rules/players.ts';
import './Players.css';
import { winnersOf } from '../rules/standings.ts';
import type { Sheet } from '../rules/table.ts';

/** Tokens, in the hues and the order of a chart's lines. */
const TINTS = range(MOST_ON_SHEET).map((seat) => `player-${seat + 1}`);

const RosterContext = createContext<Accessor<readonly Player[]>>(() => []);

/** The players of one game. Inside it each has a colour, and like names are told apart. */
export function Roster(props: { players: readonly Player[]; children: JSX.Element }): JSX.Element {
  const players = createMemo(() => props.players);
  return (
    <RosterContext.Provider value={players}>
      <AmongNames names={namesOf(players())}>{props.children}</AmongNames>
    </RosterContext.Provider>
  );
}

/** The colour of the player at an index of the sheet. */
export const tintAt = (index: number): string | undefined => TINTS[index % TINTS.length];

/** Gives a player's colour, for `data-tint`. Outside a `Roster` there is none. */
export function useTint(): (player: Player) => string | undefined {
  const players = useContext(RosterContext);
  return (player) => tintAt(players().findIndex(({ mascot }) => mascot === player.mascot));
}

export function Mascot(props: { player: Player }): JSX.Element {
  const tintOf = useTint();
  return (
    <span class="pad-mascot" data-tint={tintOf(props.player)}>
      <Drawing id={props.player.mascot} />
    </span>
  );
}

/** The start of a player's row in a `.pad-seats` list: their mascot, name, and a line below it. */
export function Seat(props: { player: Player; children?: JSX.Element }): JSX.Element {
  return (
    <>
      <Mascot player={props.player} />
      <div class="who">
        <DistinctName name={props.player.name} />
        <small>{props.children}</small>
      </div>
    </>
  );
}

/** "Ann wins!", or "Ann and Bob win!" */
export function Winners(props: { sheet: Sheet }): JSX.Element {
  const tintOf = useTint();
  function sentence(): JSX.Element {
    const winners = winnersOf(props.sheet);
    const named = winners.map((player) => (
      <span data-tint={tintOf(player)}>
        <Name name={player.name} />
      </span>
    ));
    // The list is made of indexes, so that each finds its name's element.
    const names = new Intl.ListFormat(locale())
      .formatToParts([...winners.keys()].map(String))
      .map(({ type, value }) => (type === 'element' ? itemAt(named, Number(value)) : value));
    const message = winners.length > 1 ? t.pad.final.win : t.pad.final.wins;
    return <span>{phrase<JSX.Element>(message, { names })}</span>;
  }
  return <b class="pad-winners">{sentence()}</b>;
}
