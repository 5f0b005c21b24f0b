import { createMemo, For, type JSX } from 'solid-js';
import { Drawing } from '#art/Drawing.tsx';
import type { Faces } from '#decks/faces.tsx';
import { fontFor } from '#ui/font/faces.ts';
import { t } from '#i18n/texts.ts';
import { meaningOf, type Colour, type Face } from '../rules/face.ts';
import { setWords } from '../rules/own-deck.ts';
import './Card.css';

/** In ems. A wider colour word would touch the card's rim, so it is set smaller. */
const LONG_WORD = 3.3;

/** A card's face, as wide as `--card`. It is hidden from screen readers: name what holds it. */
export function Card(props: { face: Face; faces?: Faces }): JSX.Element {
  function print(face: Face): JSX.Element {
    switch (face.type) {
      case 'picture':
        return <Drawing id={face.symbol} />;
      case 'item':
        return face.words ? (
          <ItemWords words={face.words} />
        ) : (
          <svg class="drawing" viewBox="-50 -50 100 100">
            {props.faces && <props.faces.Face shown={{ id: meaningOf(face), face: face.side }} />}
          </svg>
        );
      case 'patch':
        return (
          <span class="dash-swatch">
            <Patch colour={face.colour} />
          </span>
        );
      case 'quarters':
        return (
          <span class="dash-swatch quarters">
            <For each={[face.falling, face.rising, face.rising, face.falling]}>
              {(colour) => <Patch colour={colour} />}
            </For>
          </span>
        );
      case 'word': {
        const word = t.dash.colours[face.colour];
        return (
          <b class={setWords(word).width > LONG_WORD ? 'word long' : 'word'} data-paint={face.ink}>
            {word}
          </b>
        );
      }
    }
  }

  return (
    <span
      class="dash-card"
      classList={{ 'second-face': props.face.type === 'item' && props.face.side > 0 }}
      aria-hidden="true"
      translate="no"
    >
      {print(props.face)}
    </span>
  );
}

function ItemWords(props: { words: string }): JSX.Element {
  const set = createMemo(() => setWords(props.words));
  return (
    <b
      class="dash-words"
      classList={fontFor(props.words)}
      style={{ '--ems': set().width, '--ems-high': set().height }}
      dir="auto"
    >
      {set().lines.join('\n')}
    </b>
  );
}

export function CardBack(): JSX.Element {
  return <span class="dash-card back" aria-hidden="true" />;
}

/** A colour with its mark. The page needs `Marks.astro`. */
export function Patch(props: { colour: Colour }): JSX.Element {
  return (
    <span class="patch" data-paint={props.colour}>
      <svg viewBox="-12 -12 24 24" aria-hidden="true">
        <use href={`#mark-${props.colour}`} />
      </svg>
    </span>
  );
}
