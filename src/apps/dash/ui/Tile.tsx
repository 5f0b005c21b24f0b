import { createMemo, Show, type JSX } from 'solid-js';
import type { Faces } from '#decks/faces.tsx';
import { fill, unmirrored } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { itemAt } from '#lib/list.ts';
import { Mascot } from '#ui/Mascot.tsx';
import { meaningOf, type Face } from '../rules/face.ts';
import { outcomeOf, pointsFor, type Round } from '../rules/game.ts';
import { lookAt, ownerOf, type Turns } from '../rules/turns.ts';
import { Card, CardBack } from './Card.tsx';
import { Points } from './Figures.tsx';
import { nameOf } from './wording.ts';
import './Tile.css';

interface Props {
  round: Round;
  turns?: Turns;
  faces: Faces;
  place: number;
}

/** One place on the board. While its card is down, nothing of the face is in the page. */
export function Tile(props: Props): JSX.Element {
  const state = createMemo(() => {
    if (props.round.matched.includes(props.place)) return 'matched';
    return props.round.up.includes(props.place) ? 'up' : 'down';
  });
  const face = createMemo((): Face | undefined =>
    state() === 'down' ? undefined : itemAt(props.round.cards, props.place),
  );
  function label(): string {
    const shown = face();
    return fill(t.dash.play[state()], {
      n: props.place + 1,
      face: shown ? nameOf(shown, props.faces) : '',
    });
  }
  const meaning = (shown?: Face): string | undefined => shown && meaningOf(shown);
  // Kept once set, so that a quick next press does not cut the animation short.
  const points = createMemo((earned: number): number => {
    const justMatched =
      outcomeOf(props.round) === 'match' && props.round.matched.at(-1) === props.place;
    if (!justMatched) return earned;
    return props.turns ? 1 : pointsFor(props.round.streak);
  }, 0);
  const owner = createMemo(() => props.turns && ownerOf(props.turns, props.round, props.place));

  return (
    <button
      class="tile"
      classList={{ wrong: state() === 'up' && outcomeOf(props.round) === 'miss' }}
      type="button"
      value={String(props.place)}
      data-tile={state()}
      data-face={meaning(face())}
      aria-label={label()}
    >
      <CardBack />
      <Show when={face()}>{(shown) => <Card face={shown()} faces={props.faces} />}</Show>
      <Show when={owner() !== undefined}>
        <Mascot look={lookAt(owner() ?? 0)} />
      </Show>
      <Show when={points()}>
        <Points gain={unmirrored(`+${points()}`)} />
      </Show>
    </button>
  );
}
