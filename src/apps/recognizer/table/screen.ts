import { createSignal, onCleanup, onMount, type Accessor } from 'solid-js';
import type { Size } from './boxes.ts';

/** The padding of `.tabletop`. */
const EDGE_PX = 2;

export const hasTouch = (): boolean => navigator.maxTouchPoints > 0;

/** The room that a table would have on this screen. Unknown in the prerendered page. */
export function useScreenSize(): Accessor<Size | undefined> {
  const [size, setSize] = createSignal<Size>();
  const measure = (): Size =>
    setSize({ width: innerWidth - 2 * EDGE_PX, height: innerHeight - 2 * EDGE_PX });
  onMount(() => {
    measure();
    addEventListener('resize', measure);
    onCleanup(() => removeEventListener('resize', measure));
  });
  return size;
}

/** Tells an element's size inside its padding, now and whenever it changes. */
export function followSize(element: HTMLElement, onSize: (size: Size) => void): void {
  const observer = new ResizeObserver(([entry]) => entry && onSize(entry.contentRect));
  observer.observe(element);
  onCleanup(() => observer.disconnect());
}
