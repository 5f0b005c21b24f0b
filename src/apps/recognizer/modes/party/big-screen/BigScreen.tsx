import {
  createEffect,
  createMemo,
  createSignal,
  Index,
  on,
  onCleanup,
  Show,
  untrack,
  type JSX,
} from 'solid-js';
import { fill, isolated } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { itemAt, range } from '#lib/list.ts';
import { keepAwake } from '#platform/awake.ts';
import { FINISH_TUNE, matchTune, playTune } from '#platform/sound.ts';
import { Changing } from '#ui/Changing.tsx';
import { AmongNames, DistinctName } from '#ui/DistinctName.tsx';
import { Icon } from '#ui/Icon.tsx';
import { colourOf, Mascot } from '#ui/Mascot.tsx';
import { useFaces } from '#decks/any-deck.tsx';
import type { Faces } from '#decks/faces.tsx';
import { Board, useBoardReady } from '#recognizer/board/Board.tsx';
import { AskButton } from '#recognizer/board/screen/AskButton.tsx';
import type { Seat } from '#recognizer/board/Seat.tsx';
import { deckOf } from '#recognizer/rules/any-deck.ts';
import { leaderOf } from '#recognizer/rules/games/big-screen.ts';
import type { Call } from '#recognizer/rules/games/game.ts';
import { GAMES } from '#recognizer/rules/games/list.ts';
import type { Press, Verdict } from '#recognizer/rules/press.ts';
import { isFinished, scoresIn, setupOf, type TableGame } from '#recognizer/rules/table-game.ts';
import { identityOf } from '#recognizer/table/fields.ts';
import { layoutsFor } from '#recognizer/table/layouts.ts';
import { playersIn, type Player } from '#recognizer/table/players.ts';
import { partyStore } from '../store.ts';
import './BigScreen.css';
import { onRefereeKeys } from './keys.ts';
import { TeamsEnding } from './TeamsEnding.tsx';

/** Enter pressed twice would give a point for a pair that nobody has seen. */
const SAME_PRESS_MS = 250;

interface TeamProps {
  seat: number;
  team: Player;
  points: number;
  target: number;
  onPoint: () => void;
}

/** A team's score, which is also the button that gives it a point. */
function Team(props: TeamProps): JSX.Element {
  let pressedAt = -Infinity;
  function onClick({ timeStamp }: MouseEvent): void {
    if (timeStamp - pressedAt > SAME_PRESS_MS) props.onPoint();
    pressedAt = timeStamp;
  }
  return (
    <button
      class={`button big-team ${colourOf(props.team.look)}`}
      type="button"
      title={t.bigScreen.point}
      aria-keyshortcuts={`${props.seat + 1}`}
      onClick={onClick}
    >
      <kbd aria-hidden="true">{props.seat + 1}</kbd>
      <Mascot look={props.team.look} />
      <span>
        <DistinctName name={props.team.name} />
        <span class="big-pips">
          <Index each={range(props.target)}>
            {(pip) => <i classList={{ won: pip() < props.points }} />}
          </Index>
        </span>
      </span>
      <b data-score={props.seat} data-value={props.points}>
        <Show when={`${props.points}`} keyed>
          {(points) => <span>{points}</span>}
        </Show>
      </b>
    </button>
  );
}

/** One game, of which only the progress may change. */
function Refereed(props: { game: TableGame; faces: Faces }): JSX.Element {
  const first = untrack(() => props.game);
  const [rules, deck, teams] = [GAMES[first.kind], deckOf(first.deck), playersIn(first)];
  const layOut = layoutsFor(deck, first.dealVersion);
  const state = createMemo(() => rules.start(deck, setupOf(first), props.game));
  const answer = createMemo(() => rules.answerFor(deck, state(), 0));
  const scores = createMemo(() => scoresIn(props.game));
  const isOver = createMemo(() => isFinished(props.game));
  const pairsDone = createMemo(() => props.game.points.length + (props.game.passes?.length ?? 0));
  const seats = createMemo((): Seat[] => {
    const cards = layOut(rules.view(state(), 0).cards);
    return [
      { name: 'current', label: t.bigScreen.cards.first, card: itemAt(cards, 0) },
      { name: 'next', label: t.bigScreen.cards.second, card: itemAt(cards, 1) },
    ];
  });
  onCleanup(keepAwake());

  const [isRevealed, setRevealed] = createSignal(false);
  // A pair that comes back was called already, and only waits for its point.
  createEffect(on(pairsDone, (now, before = now) => void setRevealed(now < before)));

  function call(what: Call): void {
    const before = props.game.points.length;
    partyStore.call(what);
    const after = partyStore.games.$game.get();
    if (!after || (after.points.length <= before && what.type !== 'end')) return;
    playTune(
      isFinished(after) ? FINISH_TUNE : matchTune(Math.max(...scoresIn(after)) / after.target),
    );
  }
  const give = (seat: number): void => call({ type: 'point', seat });
  const takeBack = (): void => call({ type: 'take-back' });
  const goOn = (): void => (isRevealed() ? call({ type: 'pass' }) : void setRevealed(true));
  createEffect(() => onCleanup(onRefereeKeys(isOver() ? { takeBack } : { takeBack, goOn, give })));

  /** On a whiteboard, somebody may come up and point. */
  function onPress({ symbol }: Press): Verdict | undefined {
    if (symbol !== answer()) return 'wrong';
    setRevealed(true);
    return undefined;
  }

  return (
    <AmongNames names={teams.map(({ name }) => name)}>
      <Board
        seats={seats()}
        playable={!isOver()}
        faces={props.faces}
        hint={isRevealed() ? answer() : undefined}
        onPress={onPress}
      />
      <div class="big-controls" inert={isOver()}>
        <AskButton
          kind="leave"
          question={t.party.leave}
          disabled={isOver()}
          onYes={() => void partyStore.games.close()}
        >
          <Show when={teams[leaderOf(props.game) ?? -1]}>
            {(leader) => (
              <button class="button" type="button" onClick={() => call({ type: 'end' })}>
                {fill(t.bigScreen.endNow, { name: isolated(leader().name) })}
              </button>
            )}
          </Show>
        </AskButton>
        <button
          class="button primary"
          classList={{ resume: isRevealed() }}
          type="button"
          aria-keyshortcuts="Space"
          onClick={goOn}
        >
          <Changing text={isRevealed() ? t.bigScreen.pass : t.bigScreen.reveal} />
          <kbd aria-hidden="true">{t.bigScreen.space}</kbd>
        </button>
        <button
          class="button square"
          type="button"
          aria-label={t.bigScreen.takeBack}
          title={t.bigScreen.takeBack}
          aria-keyshortcuts="Backspace"
          disabled={pairsDone() === 0}
          onClick={takeBack}
        >
          <Icon name="undo" />
        </button>
      </div>
      <div class={`big-teams of-${teams.length}`} inert={isOver()}>
        <Index each={teams}>
          {(team, seat) => (
            <Team
              seat={seat}
              team={team()}
              points={itemAt(scores(), seat)}
              target={first.target}
              onPoint={() => give(seat)}
            />
          )}
        </Index>
      </div>
      <Show when={isOver()}>
        <TeamsEnding game={props.game} onTakeBack={takeBack} />
      </Show>
    </AmongNames>
  );
}

/** A game that a referee runs, on the whole screen. */
export function BigScreen(props: { game: TableGame }): JSX.Element {
  const ready = useBoardReady();
  const faces = useFaces(() => props.game.deck);
  return (
    <main class="screen big-screen" translate="no">
      <h1 class="visually-hidden">{t.games[props.game.kind].name}</h1>
      <Show when={ready() && faces()}>
        {(shown) => (
          <Show when={identityOf(props.game)} keyed>
            <Refereed game={props.game} faces={shown()} />
          </Show>
        )}
      </Show>
    </main>
  );
}
