import { createMemo, createSignal, For, type JSX } from 'solid-js';
import { isServer } from 'solid-js/web';
import { canvasFont, needsDeviceFont } from '#ui/font/faces.ts';
import { isEmoji, typeset } from './rules/words.ts';
import './Words.css';

const RADIUS = 50;
const TINTS = 8;
/** From the middle of a line down to its baseline, in ems. */
const BASELINE = 0.34;

let canvas: CanvasRenderingContext2D | null | undefined;

/** A signal. A face is fetched when its first word is drawn, and the words are then measured again. */
const [faceArrived, noteFace] = createSignal(undefined, { equals: false });

function newCanvas(): CanvasRenderingContext2D | null {
  const made = document.createElement('canvas').getContext('2d');
  if (made) document.fonts.addEventListener('loadingdone', () => noteFace());
  return made;
}

/** In ems, in this device's fonts. The layout only estimated it. */
function measure(line: string, text: string): { width: number; above: number; below: number } {
  if (isServer) return { width: 0, above: 0, below: 0 };
  canvas ??= newCanvas();
  if (!canvas) return { width: Infinity, above: 0, below: 0 };
  faceArrived();
  canvas.font = canvasFont(text, 600, 100);
  const { width, actualBoundingBoxAscent, actualBoundingBoxDescent } = canvas.measureText(line);
  return {
    width: width / 100,
    above: actualBoundingBoxAscent / 100,
    below: actualBoundingBoxDescent / 100,
  };
}

/** Words or an emoji on a card. What is wider or taller than its estimate is fitted to its outline. */
export function Words(props: { text: string; tint?: number }): JSX.Element {
  const set = createMemo(() => typeset(props.text));
  const size = (): number => set().fontSize * RADIUS;
  const room = (): number => set().width * RADIUS;
  const lines = createMemo(() =>
    set().lines.map((line, index, { length }) => ({
      line,
      baseline: (index - (length - 1) / 2) * set().lineHeight + BASELINE,
      ...measure(line, props.text),
    })),
  );

  /** Vowel signs under Arabic letters, and stacked accents, reach beyond a line's usual height. */
  function fitted(): string | undefined {
    const top = Math.min(...lines().map(({ baseline, above }) => baseline - above));
    const bottom = Math.max(...lines().map(({ baseline, below }) => baseline + below));
    const height = set().lineHeight * lines().length;
    if (Math.max(-top, bottom) <= height / 2 || isEmoji(props.text)) return undefined;
    const scale = Math.min(1, height / (bottom - top));
    return `scale(1 ${scale})translate(0 ${(-(top + bottom) / 2) * size()})`;
  }

  return (
    <g
      class={`card-words tint-${(props.tint ?? 0) % TINTS}${needsDeviceFont(props.text) ? ' device-font' : ''}`}
      font-size={String(size())}
      transform={fitted()}
    >
      <For each={lines()}>
        {({ line, baseline, width }) => (
          <text
            y={baseline * size()}
            textLength={width * size() > room() ? room() : undefined}
            lengthAdjust="spacingAndGlyphs"
          >
            {line}
          </text>
        )}
      </For>
    </g>
  );
}
