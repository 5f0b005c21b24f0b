import { Index, Show, type JSX } from 'solid-js';
import { fill, plural } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { itemAt, range } from '#lib/list.ts';
import { Icon } from '#ui/Icon.tsx';
import { colourOf, Mascot } from '#ui/Mascot.tsx';
import { Name } from '#ui/Name.tsx';
import { sizeOf } from '#decks/rules/recipe.ts';
import { NameField } from '#recognizer/player/NameField.tsx';
import type { Game } from '#recognizer/rules/games/game.ts';
import { GAMES } from '#recognizer/rules/games/list.ts';
import { seatsOf, waitOf } from '#recognizer/rules/table-game.ts';
import { LARGEST_PILE } from '#recognizer/rules/table.ts';
import { playersIn, type Player } from '#recognizer/table/players.ts';
import { withItem } from '#recognizer/table/roster.ts';
import { NameOffers } from '#recognizer/table/setup/NameOffers.tsx';
import { PlayedBySelect } from '#recognizer/table/setup/PlayedBySelect.tsx';
import { HelpTerms, NumberTerm, Term, TermHeadings } from '#recognizer/table/setup/SeatTerms.tsx';
import type { GameOrder } from '#recognizer/rules/table-game.ts';
import { partyStore } from './store.ts';

const { roster } = partyStore;

const PILES = range(LARGEST_PILE + 1).slice(1);

/** A row for each seat: who sits there, and on what terms. */
export function Seats(props: { order: GameOrder; known: readonly string[] }): JSX.Element {
  const rules = (): Game => GAMES[props.order.kind];
  const levelAt = (seat: number): number => props.order.levels?.[seat] ?? 0;
  const levels = (): number[] => seatsOf(props.order).map(levelAt);
  const playerAt = (seat: number): Player => playersIn(props.order)[seat] ?? { name: '', look: 0 };

  let lastFocused: number | undefined;
  function takeName(name: string): void {
    const people = seatsOf(props.order).filter((seat) => !levelAt(seat));
    const seat =
      people.find((one) => !props.order.names[one]) ?? people.find((one) => one === lastFocused);
    roster.rename(seat ?? itemAt(people, people.length - 1), name);
  }

  function choosePile(seat: number, cards: number): void {
    const pile = cards === props.order.target ? 0 : cards;
    if (!levelAt(seat)) return roster.chooseHelp(seat, { pileShare: pile / props.order.target });
    roster.choose({ piles: withItem(roster.choices.read().piles ?? [], seat, pile, 0) });
  }

  return (
    <div class="table-players" classList={{ 'has-piles': rules().hasPiles }}>
      <TermHeadings
        headings={[
          t.party.playedBy,
          rules().hasMiddle && t.table.shown.heading,
          rules().hasWaits && t.table.wait.heading,
          rules().hasPiles && t.party.pile.heading,
        ]}
      />
      <Index each={props.order.names}>
        {(name, seat) => (
          <div class={colourOf(seat)} onFocusIn={() => (lastFocused = seat)}>
            <Mascot look={playerAt(seat).look} />
            <Show when={!levelAt(seat)} fallback={<Name name={playerAt(seat).name} />}>
              <NameField
                label={fill(t.table.name, { n: seat + 1 })}
                placeholder={fill(t.table.player, { n: seat + 1 })}
                name={name()}
                known={[]}
                onName={(typed) => roster.rename(seat, typed)}
              />
            </Show>
            <Term
              isSet={levelAt(seat) > 0}
              face={
                <Show when={levelAt(seat)} fallback={<Icon name="person" />}>
                  <Icon name="robot" />
                  {levelAt(seat)}
                </Show>
              }
            >
              <PlayedBySelect
                seat={seat}
                levels={levels()}
                onChoose={(level) => roster.choose({ levels: levels().with(seat, level) })}
              />
            </Term>
            <HelpTerms
              hasEasierCards={rules().hasMiddle}
              hasWaits={rules().hasWaits}
              name={playerAt(seat).name}
              help={{ wait: waitOf(props.order, seat), shown: props.order.shown?.[seat] ?? 0 }}
              size={sizeOf(props.order.deck)}
              disabled={levelAt(seat) > 0}
              onChoose={(help) => roster.chooseHelp(seat, help)}
            />
            <Show when={rules().hasPiles}>
              <NumberTerm
                label={fill(t.party.pile.label, { name: playerAt(seat).name })}
                options={PILES}
                value={props.order.piles?.[seat] || props.order.target}
                usual={props.order.target}
                nameOf={(n) => plural(t.words.cards, n)}
                onChoose={(cards) => choosePile(seat, cards)}
              />
            </Show>
          </div>
        )}
      </Index>
      <NameOffers known={props.known} taken={props.order.names} onTake={takeName} />
      <p class="muted">
        {rules().hasMiddle ? t.table.shown.help : t.party.noHelp}{' '}
        {rules().hasWaits ? t.table.wait.help : ''}
      </p>
    </div>
  );
}

/** A name for each team, for a game that a referee runs. */
export function Teams(props: { names: readonly string[] }): JSX.Element {
  const rename = (seat: number, name: string): void =>
    roster.choose({ teams: withItem(roster.choices.read().teams ?? [], seat, name, '') });
  return (
    <div class="table-players of-teams">
      <Index each={props.names}>
        {(name, seat) => (
          <div>
            <Mascot look={seat} />
            <NameField
              label={fill(t.party.teamName, { n: seat + 1 })}
              placeholder={fill(t.table.team, { n: seat + 1 })}
              name={name()}
              known={[]}
              onName={(typed) => rename(seat, typed)}
            />
          </div>
        )}
      </Index>
      <p class="muted">{t.party.keys}</p>
    </div>
  );
}
