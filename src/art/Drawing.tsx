import type { JSX } from 'solid-js';
import type { SymbolId } from './catalogue.ts';

interface Props {
  id: SymbolId;
  /** Its name, where the drawing is not just beside it. */
  label?: string;
}

/** One symbol, as large as its box. The page needs `Sprite.astro` or `loadSprite()`. */
export function Drawing(props: Props): JSX.Element {
  return (
    <svg
      class="drawing"
      viewBox="-50 -50 100 100"
      role={props.label ? 'img' : undefined}
      aria-label={props.label}
      aria-hidden={props.label ? undefined : true}
    >
      <use href={`#s-${props.id}`} />
    </svg>
  );
}
