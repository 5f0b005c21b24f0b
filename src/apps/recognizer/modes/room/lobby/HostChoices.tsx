import { createMemo, createSignal, type JSX } from 'solid-js';
import { t } from '#i18n/texts.ts';
import { Choice } from '#ui/Choice.tsx';
import { Switch } from '#ui/Switch.tsx';
import { DeckChoice } from '#decks/DeckChoice.tsx';
import { SampleCard } from '#recognizer/cards/SampleCard.tsx';
import { wholeOf } from '#decks/next-game.ts';
import { isSameRecipe } from '#decks/rules/recipe.ts';
import { GAMES, kindsOn, type GameKind } from '#recognizer/rules/games/list.ts';
import type { Setup } from '#recognizer/rules/room/protocol.ts';
import { StartButton, type RoomProps } from '../parts.tsx';
import { DisplaySwitch, Rule } from './NextGame.tsx';

/** Game, length and deck, the room's switches, and Start. */
export function HostChoices(props: RoomProps): JSX.Element {
  /** Shown at once, and not undone by the room's echo of an earlier choice. */
  const [chosen, setChosen] = createSignal<Partial<Setup>>({});
  const setup = createMemo(() => ({ ...props.room.setup, ...chosen() }));
  const part = createMemo(() => setup().deck, undefined, { equals: isSameRecipe });
  const deck = createMemo(() => wholeOf(part()));

  function choose(choice: Partial<Setup>): void {
    setChosen((before) => ({ ...before, ...choice }));
    props.store.send({ type: 'choose', setup: setup() });
  }

  /** Each game keeps the length that it last had. */
  const lengths: Partial<Record<GameKind, number>> = {};
  function chooseGame(kind: GameKind): void {
    lengths[setup().kind] = setup().length;
    choose({ kind, length: lengths[kind] ?? GAMES[kind].lengths[0] });
  }

  /** With teams, the points end a game but do not win it. */
  const lengthLabel = (): string =>
    props.room.view.teamCount > 0 && !GAMES[setup().kind].isSelfPaced
      ? t.room.columns.shared.score
      : t.games[setup().kind].length;

  return (
    <>
      <fieldset
        class="panel room-choices"
        aria-label={t.room.setup.game}
        disabled={props.room.isLost}
      >
        <Choice
          name="game"
          legend={t.room.setup.game}
          hideLegend
          options={kindsOn('room')}
          value={setup().kind}
          onChoose={chooseGame}
        >
          {(kind) => <b>{t.games[kind].name}</b>}
        </Choice>
        <Rule setup={setup()} hasTeams={props.room.view.teamCount > 0} />
        <Choice
          name="length"
          legend={lengthLabel()}
          options={GAMES[setup().kind].lengths}
          value={setup().length}
          onChoose={(length) => choose({ length })}
        >
          {(length) => <b>{length}</b>}
        </Choice>
        <DeckChoice
          Sample={SampleCard}
          value={deck()}
          forRoom
          onChoose={(picked) => choose({ deck: picked })}
        />
        <div>
          <DisplaySwitch {...props} />
          <Switch
            label={t.room.setup.lock}
            hint={t.room.setup.lockHint}
            on={props.room.view.isLocked}
            onSwitch={(isLocked) => props.store.send({ type: 'lock', isLocked })}
          />
        </div>
      </fieldset>
      <div class="room-start">
        <StartButton {...props} setup={setup()} label={t.words.start} />
      </div>
    </>
  );
}
