import { Show, type JSX } from 'solid-js';
import './Progress.css';

interface Props {
  label: string;
  done: number;
  total: number;
  /** How many matches the run to beat had by now. */
  pace?: number;
  text?: string;
}

const MOST_DIVIDED = 19;

export function Progress(props: Props): JSX.Element {
  const at = (matches: number): string => `${(100 * matches) / props.total}%`;
  return (
    <div
      class="progress"
      role="progressbar"
      aria-label={props.label}
      aria-valuemin="0"
      aria-valuenow={props.done}
      aria-valuemax={props.total}
      aria-valuetext={props.text}
    >
      <svg aria-hidden="true">
        <rect class="done" width={at(props.done)} height="100%" rx="4" />
        <svg viewBox={`0 0 ${props.total} 1`} preserveAspectRatio="none">
          <path d={props.total > MOST_DIVIDED ? '' : dividers(props.total)} />
        </svg>
        <rect width="100%" height="100%" rx="4" />
        <Show when={props.pace !== undefined}>
          <svg class="pace" x={at(props.pace ?? 0)} data-pace={props.pace}>
            <path d="M-6-5H6L0 7z" />
          </svg>
        </Show>
      </svg>
    </div>
  );
}

const dividers = (total: number): string => `M0 0${'m1 0v1m0-1'.repeat(total - 1)}`;
