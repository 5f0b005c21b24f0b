import type { JSX } from 'solid-js';

const PATHS = {
  back: 'M20 12H5m6-7-7 7 7 7',
  check: 'm5 13 5 5 9-11',
  close: 'm6 6 12 12M18 6 6 18',
  code: 'M3 3h6v6H3zM15 3h6v6h-6zM3 15h6v6H3zM15 15h.1M21 15h.1M18 18h.1M15 21h.1M21 21h.1',
  down: 'm5 9 7 7 7-7',
  edit: 'm4 20 1-5L16 4l4 4L9 19zM13 7l4 4',
  leave: 'M10 4H4v16h6m1-8h10m-4-4 4 4-4 4',
  minus: 'M5 12h14',
  person: 'M8 7a4 4 0 1 0 8 0 4 4 0 0 0-8 0M4 21a8 6 0 0 1 16 0',
  plus: 'M5 12h14M12 5v14',
  restart: 'M19 15a7.5 7.5 0 1 1-1-8l2 2m0-6v6h-6',
  robot: 'M4 8h16v13H4zM12 8V3M9 14h.1M15 14h.1',
  undo: 'M5 9h9a5.5 5.5 0 0 1 0 11h-4M9 4 4 9l5 5',
  up: 'm5 15 7-7 7 7',
};

/** These point along the line of text, and turn round with it. */
const POINTING = ['back', 'leave', 'undo'];

/** A control's sign. It is hidden from screen readers: name the control. */
export function Icon(props: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg
      class="icon"
      classList={{ pointing: POINTING.includes(props.name) }}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={PATHS[props.name]} />
    </svg>
  );
}
