import { createEffect, createMemo, createSignal, on, Show, type JSX } from 'solid-js';
import { fill } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { uniqueBy } from '#lib/list.ts';
import { knownSpelling, nameKey } from '#lib/name.ts';
import { useDrawings } from '#art/sprite.ts';
import type { Question } from '#ui/Confirm.tsx';
import { colourOf, Mascot } from '#ui/Mascot.tsx';
import { StartOrResume } from '#ui/StartOrResume.tsx';
import { useSaved, useStore, useViewChoices } from '#ui/store.ts';
import { useChosenDeck } from '#decks/address.ts';
import { DeckChoice, MakerLink } from '#decks/DeckChoice.tsx';
import { builtIn, canFillTable, sizeOf, type DeckRecipe } from '#decks/rules/recipe.ts';
import { SampleCard } from '#recognizer/cards/SampleCard.tsx';
import { NameField } from '#recognizer/player/NameField.tsx';
import { shownName } from '#recognizer/player/PlayerName.tsx';
import { usePlaying } from '#recognizer/player/playing.ts';
import { beatenBy, climbs } from '#recognizer/records/climbs.ts';
import { GAMES } from '#recognizer/rules/games/list.ts';
import { kindAt } from '#recognizer/rules/ladder.ts';
import { levelAfter, rivalAt } from '#recognizer/rules/rivals.ts';
import { scoresIn, type TableGame } from '#recognizer/rules/table-game.ts';
import {
  deckChoice,
  helpFor,
  namedHelp,
  rememberHelp,
  seated,
  type Help,
} from '#recognizer/table/choices.ts';
import { scoreLine } from '#recognizer/table/players.ts';
import { HelpTerms } from '#recognizer/table/setup/SeatTerms.tsx';
import '#recognizer/table/setup/Setup.css';
import { Ladder } from './Ladder.tsx';
import './LadderSetup.css';
import { pairIn, rivalOn } from './players.ts';
import { challenge, games, ladderChoices } from './store.ts';

/** The chosen rival, what they have to say, and the game that they play. */
function Introduction(props: { level: number }): JSX.Element {
  return (
    <Show when={props.level} keyed>
      {(level) => {
        const [{ name, look }, kind] = [rivalOn(level), kindAt(level)];
        return (
          <div class={`ladder-rival ${colourOf(look)}`}>
            <p class="ladder-speech">{t.ladder.dares[rivalAt(level)]}</p>
            <Mascot look={look} />
            <h2 translate="no">{name}</h2>
            <p class="ladder-rule">
              <b>{t.games[kind].name}</b> {fill(t.games[kind].rule, { n: GAMES[kind].lengths[0] })}
            </p>
          </div>
        );
      }}
    </Show>
  );
}

function replaceQuestion(game: TableGame): Question {
  const score = scoreLine(pairIn(game), scoresIn(game));
  return { ...t.ladder.replace, body: fill(t.ladder.replace.body, { score }) };
}

/** The ladder as this player has climbed it, with their next rival chosen. */
export function LadderSetup(): JSX.Element {
  const playing = usePlaying();
  const [, showInAddress] = useViewChoices();
  const stored = useSaved(climbs);
  const tables = useSaved(seated);
  const helps = useSaved(namedHelp);
  const current = useStore(games.$game, undefined);
  const chosen = useChosenDeck(builtIn(8), () => ladderChoices.read().deck);
  useDrawings();

  const known = createMemo(() =>
    uniqueBy(
      [...stored().climbs.map(({ name }) => name), ...playing.known(), ...(tables().names ?? [])],
      nameKey,
    ),
  );
  const beaten = createMemo(() => beatenBy(stored(), playing.name()));
  const help = (): Help => helpFor(playing.name(), helps());
  const [picked, pick] = createSignal<number>();
  const level = createMemo(() => picked() ?? levelAfter(beaten()));
  const isPlaying = createMemo(() => current() !== undefined);
  createEffect(on(isPlaying, () => pick(undefined), { defer: true }));

  function type(name: string): void {
    playing.type(name);
    pick(undefined);
    showInAddress('name', name);
  }

  const rememberDeck = (deck: DeckRecipe): void =>
    void ladderChoices.update((now) => ({ ...now, ...deckChoice(deck) }));

  function chooseDeck(deck: DeckRecipe): void {
    chosen.choose(deck);
    rememberDeck(deck);
  }

  function start(): void {
    playing.remember();
    rememberDeck(chosen.deck());
    challenge(level(), knownSpelling(playing.name(), known()), chosen.deck());
  }

  return (
    <form class="panel ladder-setup">
      <NameField label={t.ladder.name} name={playing.typed()} known={known()} onName={type} />
      <div class="ladder-stage">
        <Ladder beaten={beaten()} chosen={level()} onChoose={pick} />
        <Introduction level={level()} />
      </div>
      <p class="muted">{t.ladder.hint}</p>
      <DeckChoice
        Sample={SampleCard}
        value={chosen.deck()}
        refusal={chosen.refusal()}
        onChoose={chooseDeck}
      />
      {/* The built-in deck has its own choice of fewer symbols. */}
      <Show when={chosen.deck().kind === 'own' || help().shown > 0}>
        <label class="ladder-easier">
          <span class="muted">{t.table.shown.help}</span>
          <HelpTerms
            hasEasierCards
            hasWaits={false}
            name={shownName(playing.name())}
            help={help()}
            size={sizeOf(chosen.deck())}
            onChoose={(change) => rememberHelp(playing.name(), { ...help(), ...change })}
          />
        </label>
      </Show>
      <MakerLink />
      <div class="table-start">
        <Show
          when={canFillTable(chosen.deck())}
          fallback={
            <p class="notice" role="status">
              {t.decks.tooAlike}
            </p>
          }
        >
          <StartOrResume
            games={games}
            start={t.words.start}
            resume={t.ladder.resume}
            question={replaceQuestion}
            isLoading={chosen.isLoading()}
            onStart={start}
          />
        </Show>
      </div>
    </form>
  );
}
