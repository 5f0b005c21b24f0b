import { createEffect, createMemo, createSignal, Show, type JSX } from 'solid-js';
import { useFaces } from '#decks/any-deck.tsx';
import { SYMBOL_FACES, type Faces } from '#decks/faces.tsx';
import { t } from '#i18n/texts.ts';
import { Confirm, type Question } from '#ui/Confirm.tsx';
import { fill, plural } from '#i18n/format.ts';
import { Icon } from '#ui/Icon.tsx';
import { colourOf } from '#ui/Mascot.tsx';
import { itemAt } from '#lib/list.ts';
import { Changing } from '#ui/Changing.tsx';
import {
  FULL_STREAK,
  isRanked,
  outcomeOf,
  pairsLeft,
  pointsFor,
  totalClicks,
  type Game,
} from '../rules/game.ts';
import { lookAt, seatToPlay } from '../rules/turns.ts';
import { leaveGame } from '../stores/game.ts';
import { Board } from './Board.tsx';
import { Over } from './Over.tsx';
import { Won } from './Won.tsx';
import { Readouts, Sticker } from './Figures.tsx';
import { Timer } from './Timer.tsx';
import { TurnsEnding, WhoseTurn } from './Turns.tsx';
import './Play.css';
import { nameOf } from './wording.ts';

/** The screen of a game, and whichever window lies over it. */
export function Play(props: { game: Game }): JSX.Element {
  const [leaving, setLeaving] = createSignal(false);
  const askToLeave = (): void => void setLeaving(true);
  // Time may run out while the question is open.
  createEffect(() => props.game.phase === 'over' && setLeaving(false));
  const ownFaces = useFaces(() => props.game.own?.deck);
  const faces = (): Faces | undefined => (props.game.own ? ownFaces() : SYMBOL_FACES);
  const cards = createMemo(() => props.game.round.cards);
  const look = ({ turns, round }: Game): string =>
    turns ? `by-turns ${colourOf(lookAt(seatToPlay(turns, round)))}` : '';
  const question = (): Question =>
    isRanked(props.game) ? t.dash.leaving : { ...t.dash.leaving, body: t.dash.lost };

  return (
    <main
      class={`screen play ${look(props.game)}`}
      style={{ '--streak': Math.min(props.game.round.streak, FULL_STREAK) }}
    >
      <h1 class="visually-hidden">{t.dash.title}</h1>
      <Status game={props.game} onLeave={askToLeave} />
      <Show when={faces()}>
        {(ready) => (
          <>
            <Show when={cards()} keyed>
              <Board game={props.game} faces={ready()} />
            </Show>
            <Announcer game={props.game} faces={ready()} />
          </>
        )}
      </Show>
      <Show when={props.game.phase === 'won' && !leaving()}>
        <Won game={props.game} onLeave={askToLeave} />
      </Show>
      <Show when={props.game.phase !== 'over' && leaving()}>
        <Confirm question={question()} onYes={leaveGame} onClose={() => setLeaving(false)} />
      </Show>
      <Show when={props.game.phase === 'over'}>
        <Show when={props.game.turns} fallback={<Over game={props.game} />}>
          {(turns) => <TurnsEnding game={props.game} turns={turns()} />}
        </Show>
      </Show>
    </main>
  );
}

/** All that stays in view beside the board. */
function Status(props: { game: Game; onLeave: () => void }): JSX.Element {
  return (
    <div class="status" inert={!!props.game.turns && props.game.phase === 'over'}>
      <button
        class="button square"
        type="button"
        aria-label={t.dash.play.leave}
        onClick={() => props.onLeave()}
      >
        <Icon name="close" />
      </button>
      <Show when={props.game.turns} fallback={<Figures game={props.game} />}>
        {(turns) => <WhoseTurn turns={turns()} round={props.game.round} />}
      </Show>
    </div>
  );
}

function Figures(props: { game: Game }): JSX.Element {
  return (
    <>
      <Timer game={props.game} />
      <Readouts
        of={[
          [t.dash.figures.round, props.game.round.number, 'round'],
          [t.dash.figures.pairsLeft, pairsLeft(props.game.round), 'pairs'],
          [t.dash.figures.score, props.game.score, 'score'],
          [t.dash.figures.clicks, totalClicks(props.game), 'clicks'],
        ]}
      />
      <Show when={props.game.round.streak > 1 && props.game.round.streak} keyed>
        {(streak) => <Sticker>{fill(t.dash.play.streak, { n: streak })}</Sticker>}
      </Show>
    </>
  );
}

/** Tells a screen reader what the latest click turned up, and what came of it. */
function Announcer(props: { game: Game; faces: Faces }): JSX.Element {
  const news = createMemo((): string => {
    const { cards, clicks, streak } = props.game.round;
    const outcome = outcomeOf(props.game.round);
    const click = clicks.at(-1);
    if (!outcome || !click) return '';
    const face = nameOf(itemAt(cards, click.card), props.faces);
    if (outcome === 'turn') return face;
    if (outcome === 'match' && props.game.turns) return fill(t.dash.turns.found, { face });
    return fill(t.dash.play[outcome], { face, points: plural(t.dash.points, pointsFor(streak)) });
  });
  return (
    <p class="visually-hidden" aria-live="polite" aria-atomic="true">
      <Changing text={news()} />
    </p>
  );
}
