import { createMemo, Index, onMount, Show, untrack, type JSX } from 'solid-js';
import { fill } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { range } from '#lib/list.ts';
import { knownSpelling } from '#lib/name.ts';
import { isPlainEnter } from '#platform/input/keys.ts';
import { urlParams } from '#platform/page/address.ts';
import { Choice } from '#ui/Choice.tsx';
import type { Question } from '#ui/Confirm.tsx';
import { StartOrResume } from '#ui/StartOrResume.tsx';
import { useRecent, useSaved, useStore } from '#ui/store.ts';
import { useChosenDeck } from '#decks/address.ts';
import { useDrawings } from '#art/sprite.ts';
import { SampleCard } from '#recognizer/cards/SampleCard.tsx';
import { NameField } from '#recognizer/player/NameField.tsx';
import { GAMES, type GameKind } from '#recognizer/rules/games/list.ts';
import { scoresIn, type TableGame } from '#recognizer/rules/table-game.ts';
import { Mascot } from '#ui/Mascot.tsx';
import { deckChoice } from '#recognizer/table/choices.ts';
import { playersOf, scoreLine } from '#recognizer/table/players.ts';
import { GameOptions } from '#recognizer/table/setup/GameOptions.tsx';
import { NameOffers, useKnownNames } from '#recognizer/table/setup/NameOffers.tsx';
import { WaitSelect } from '#recognizer/table/setup/WaitSelect.tsx';
import { Recent, Score } from '#recognizer/table/setup/Recent.tsx';
import '#recognizer/table/setup/Setup.css';
import { TablePicture } from '#recognizer/table/setup/TablePicture.tsx';
import { builtIn } from '#decks/rules/recipe.ts';
import { TABLE_KINDS as kinds } from '#recognizer/table/fields.ts';
import { parties } from '#recognizer/table/history.ts';
import { kindIn, partyStore as store, USUAL_KIND } from './store.ts';

interface Props {
  opensOn?: GameKind;
  /** The ways to the other games. */
  children?: JSX.Element;
}

const PICTURES = import.meta.glob<string>('/src/art/games/*.svg', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** Enter goes on to the next name, and only from the last one to Start. */
function goToNextName(event: KeyboardEvent & { currentTarget: HTMLFormElement }): void {
  const fields = [...event.currentTarget.querySelectorAll<HTMLElement>('[type="text"]')];
  const at = fields.findIndex((field) => field === event.target);
  if (event.key !== 'Enter' || at < 0 || event.isComposing) return;
  const next = fields[at + 1];
  if (next || !isPlainEnter(event)) event.preventDefault();
  if (isPlainEnter(event)) next?.focus();
}

/** The set-up of a duel or a party. It opens as it was last left. */
export function PartySetup(props: Props): JSX.Element {
  const texts = t.party;
  const { roster } = store;
  const history = useRecent(parties);
  const left = useSaved(roster.choices);
  const kind = createMemo(() => kindIn(left()));
  const rules = createMemo(() => GAMES[kind()]);
  const played = createMemo(() => history().filter((game) => game.kind === kind()));
  const emptySeats = range(untrack(rules).seatCounts[0]).map(() => ({
    name: '',
    wait: 0,
    shown: 0,
  }));
  const entrants = useStore(roster.$entrants, emptySeats);
  const chosen = useChosenDeck(builtIn(8), () => roster.choices.read().deck);
  useDrawings();
  const known = useKnownNames(history);
  onMount(() => {
    const named = kinds.find((one) => one === urlParams().get('game'));
    store.open(named ?? props.opensOn ?? USUAL_KIND);
  });

  const seatCount = createMemo(() => entrants().length);
  const target = createMemo(() => {
    const last = left().target ?? played().at(-1)?.target;
    return rules().lengths.find((length) => length === last) ?? rules().lengths[0];
  });
  const names = createMemo(() => entrants().map(({ name }) => name));
  const players = createMemo(() => playersOf(names()));

  let lastFocused: number | undefined;
  function takeName(name: string): void {
    const empty = names().indexOf('');
    roster.rename(Math.min(seatCount() - 1, empty >= 0 ? empty : (lastFocused ?? Infinity)), name);
  }

  function start(): void {
    roster.choose(deckChoice(chosen.deck()));
    store.start({
      kind: kind(),
      names: names().map((name) => knownSpelling(name, known())),
      waits: rules().hasWaits ? entrants().map(({ wait }) => wait) : [],
      deck: chosen.deck(),
      target: target(),
    });
  }

  function question(game: TableGame): Question {
    const score = scoreLine(playersOf(game.names), scoresIn(game));
    return { ...texts.replace, body: fill(texts.replace.body, { score }) };
  }

  return (
    <div class="table-setup">
      <div class="panel table-preview">
        <TablePicture
          hasMiddle={rules().hasMiddle}
          names={players().map(({ name }) => name)}
          card={(index) => <SampleCard deck={chosen.deck()} index={index} />}
        />
        <p class="centred">{fill(t.games[kind()].rule, { n: target() })}</p>
      </div>
      <form class="panel" onKeyDown={goToNextName}>
        <Show when={kinds.length > 1}>
          <Choice
            name="game"
            legend={t.table.game}
            hideLegend
            options={kinds}
            value={kind()}
            onChoose={(one) => roster.choose({ kind: one })}
          >
            {(one) => (
              <span class="table-game">
                <img src={PICTURES[`/src/art/games/${one}.svg`]} alt="" width="144" height="96" />
                <b>{t.games[one].name}</b>
              </span>
            )}
          </Choice>
        </Show>
        <Show when={rules().seatCounts.length > 1}>
          <Choice
            name="seats"
            legend={t.table.seatCount}
            hideLegend
            options={rules().seatCounts}
            value={seatCount()}
            onChoose={(count) => roster.choose({ seatCount: count })}
          >
            {(n) => fill(t.table.players, { n })}
          </Choice>
        </Show>
        <div class="table-players">
          <Index each={entrants()}>
            {(entrant, seat) => (
              <div onFocusIn={() => (lastFocused = seat)}>
                <Mascot look={seat} />
                <NameField
                  label={fill(t.table.name, { n: seat + 1 })}
                  placeholder={fill(t.table.player, { n: seat + 1 })}
                  name={entrant().name}
                  known={[]}
                  onName={(typed) => roster.rename(seat, typed)}
                />
                <Show when={rules().hasWaits}>
                  <WaitSelect
                    name={players()[seat]?.name ?? ''}
                    seconds={entrant().wait}
                    onChoose={(seconds) => roster.chooseHelp(seat, { wait: seconds })}
                  />
                </Show>
              </div>
            )}
          </Index>
          <NameOffers known={known()} taken={names()} onTake={takeName} />
          <Show when={rules().hasWaits}>
            <p class="muted">{t.table.wait.help}</p>
          </Show>
        </div>
        <GameOptions
          kind={kind()}
          seatCount={seatCount()}
          target={target()}
          chosen={chosen}
          onChoose={roster.choose}
        >
          <StartOrResume
            games={store.games}
            start={t.words.start}
            resume={texts.resume}
            question={question}
            isLoading={chosen.isLoading()}
            onStart={start}
          />
        </GameOptions>
      </form>
      <div class="table-more">
        <Recent title={texts.recent} games={played()}>
          {(game) => <Score players={playersOf(game.names)} scores={scoresIn(game)} />}
        </Recent>
        {props.children}
      </div>
    </div>
  );
}
