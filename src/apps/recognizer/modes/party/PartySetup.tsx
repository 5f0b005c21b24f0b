import { createEffect, createMemo, on, onMount, Show, untrack, type JSX } from 'solid-js';
import { fill, plural } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { knownSpelling } from '#lib/name.ts';
import { isPlainEnter } from '#platform/input/keys.ts';
import { cameFromSite, showInQuery, urlParams } from '#platform/page/address.ts';
import { Changing } from '#ui/Changing.tsx';
import { Choice } from '#ui/Choice.tsx';
import type { Question } from '#ui/Confirm.tsx';
import { StartOrResume } from '#ui/StartOrResume.tsx';
import { useRecent, useStore } from '#ui/store.ts';
import { useChosenDeck } from '#decks/address.ts';
import { titleOf } from '#decks/any-deck.tsx';
import { builtIn } from '#decks/rules/recipe.ts';
import { useDrawings } from '#art/sprite.ts';
import { SampleCard } from '#recognizer/cards/SampleCard.tsx';
import { GAMES, type GameKind } from '#recognizer/rules/games/list.ts';
import { bestOf, scoresIn, seatsOf, type TableGame } from '#recognizer/rules/table-game.ts';
import { deckChoice } from '#recognizer/table/choices.ts';
import { TABLE_KINDS } from '#recognizer/table/fields.ts';
import { parties } from '#recognizer/table/history.ts';
import { playersIn, scoreLine } from '#recognizer/table/players.ts';
import { GameOptions, NoTouchHint } from '#recognizer/table/setup/GameOptions.tsx';
import { GamePicker } from '#recognizer/table/setup/GamePicker.tsx';
import { useKnownNames } from '#recognizer/table/setup/NameOffers.tsx';
import { Recent, Score } from '#recognizer/table/setup/Recent.tsx';
import '#recognizer/table/setup/Setup.css';
import { TablePicture } from '#recognizer/table/setup/TablePicture.tsx';
import { kindIn, orderOf, USUAL_KIND } from './order.ts';
import { Seats, Teams } from './Seats.tsx';
import { partyStore } from './store.ts';

const { roster, games } = partyStore;

/** Enter goes on to the next name, and only from the last one to Start. */
function goToNextName(event: KeyboardEvent & { currentTarget: HTMLFormElement }): void {
  const fields = [...event.currentTarget.querySelectorAll<HTMLElement>('[type="text"]')];
  const at = fields.findIndex((field) => field === event.target);
  if (event.key !== 'Enter' || at < 0 || event.isComposing) return;
  const next = fields[at + 1];
  if (next || !isPlainEnter(event)) event.preventDefault();
  if (isPlainEnter(event)) next?.focus();
}

/** An address by itself always means the same game. A link from the menu means the last one. */
function openingKind(ofPage?: GameKind): GameKind {
  const named = TABLE_KINDS.find((kind) => kind === urlParams().get('game'));
  return named ?? ofPage ?? (cameFromSite() ? kindIn(roster.choices.read()) : USUAL_KIND);
}

function question(game: TableGame): Question {
  const score = scoreLine(playersIn(game), scoresIn(game));
  const body = fill(t.party.replace.body, { game: t.games[game.kind].name, score });
  return { ...t.party.replace, body };
}

/** The entrance: which game, who plays, and with which deck. `only` is the game of a page that has one. */
export function PartySetup(props: { only?: GameKind }): JSX.Element {
  const only = untrack(() => props.only);
  onMount(() => partyStore.open(openingKind(only)));
  const playing = useStore(games.$game, undefined);
  const playingKind = createMemo(() => playing()?.kind);
  createEffect(on(playingKind, (kind) => kind && !only && partyStore.open(kind)));

  const history = useRecent(parties);
  const left = useStore(roster.choices.$value, { kind: only });
  const entrants = useStore(roster.$entrants, []);
  const chosen = useChosenDeck(builtIn(8), () => roster.choices.read().deck);
  useDrawings();
  const ofPeople = createMemo(() => history().filter(({ kind }) => !GAMES[kind].referee));
  const known = useKnownNames(ofPeople);
  const order = createMemo(() => orderOf(left(), entrants(), chosen.deck()));
  const kind = createMemo(() => order().kind);
  const rules = createMemo(() => GAMES[kind()]);
  const people = (): number => seatsOf(order()).filter((seat) => !order().levels?.[seat]).length;

  function deckTitle(): string {
    const deck = chosen.deck();
    return deck.kind === 'own' ? titleOf(deck) : t.decks.builtIn;
  }

  function chooseGame(one: GameKind): void {
    roster.choose({ kind: one });
    showInQuery('game', one);
  }

  function start(): void {
    const names = order().names.map((name) => knownSpelling(name, known()));
    roster.choose(deckChoice(chosen.deck()));
    partyStore.start({ ...order(), names });
  }

  /** Of the games that wait, the one that Resume goes on with and Start would end. */
  function latestOf(waiting: TableGame[]): TableGame | undefined {
    const shown = kind();
    return waiting.findLast((game) => game.kind === shown) ?? waiting.at(-1);
  }

  return (
    <div class="table-setup">
      <GamePicker current={kind()} deck={chosen.deck()} onChoose={only ? undefined : chooseGame} />
      <div class="panel table-preview">
        <TablePicture
          layout={rules().referee ? 'wall' : rules().hasMiddle ? 'round' : 'facing'}
          players={playersIn(order())}
          card={(index, seat) => (
            <SampleCard deck={chosen.deck()} index={index} shown={order().shown?.[seat]} />
          )}
        />
        <p class="centred">
          <Changing text={fill(t.games[kind()].rule, { n: order().target })} />
          <Show when={rules().isTeam && bestOf(history(), order())}>
            {(n) => (
              <b>
                <Changing text={fill(t.table.best, { n: n() })} />
              </b>
            )}
          </Show>
          {/* On a phone the deck's own choice is out of sight. */}
          <b class="table-deck">
            <span class="muted">{t.decks.deck}</span> <bdi translate="no">{deckTitle()}</bdi>
          </b>
        </p>
        <Show when={!rules().referee && people() > 1}>
          <NoTouchHint deck={chosen.deck()} />
        </Show>
      </div>
      <form class="panel" onKeyDown={goToNextName}>
        <Show
          when={rules().referee}
          fallback={
            <>
              <Show when={rules().seatCounts.length > 1}>
                <Choice
                  name="seats"
                  legend={t.table.seatCount}
                  hideLegend
                  options={rules().seatCounts}
                  value={order().names.length}
                  onChoose={(seatCount) => roster.choose({ seatCount })}
                >
                  {(n) => plural(t.table.players, n)}
                </Choice>
              </Show>
              <Seats order={order()} known={known()} />
            </>
          }
        >
          <Choice
            name="teams"
            legend={t.party.teams}
            options={rules().seatCounts}
            value={order().names.length}
            onChoose={(teamCount) => roster.choose({ teamCount })}
          >
            {(n) => <b>{n}</b>}
          </Choice>
          <Teams names={order().names} />
        </Show>
        <GameOptions
          kind={kind()}
          seatCount={order().names.length}
          levels={order().levels}
          target={order().target}
          chosen={chosen}
          // The computer's piles were measured against the length before.
          onChoose={(choice) => roster.choose(choice.target ? { ...choice, piles: [] } : choice)}
        >
          <StartOrResume
            games={games}
            pick={latestOf}
            start={t.words.start}
            resume={t.party.resume}
            question={question}
            isLoading={chosen.isLoading()}
            onStart={start}
          />
        </GameOptions>
      </form>
      <div class="table-more">
        <Recent title={t.party.recent} games={history()} about={(game) => t.games[game.kind].name}>
          {(game) => <Score game={game} />}
        </Recent>
      </div>
    </div>
  );
}
