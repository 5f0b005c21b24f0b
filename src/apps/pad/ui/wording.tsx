import type { JSX } from 'solid-js';
import { phrase } from '../../../i18n/text.ts';
import { Name } from '../../../ui/Name.tsx';

/** A message about a player, whose name cannot reorder or widen the rest. */
export function about(message: string, name: string, n = 0): JSX.Element {
  return phrase<JSX.Element>(message, { name: <Name name={name} />, n });
}

/** With a true minus sign, which is as wide as a plus and never ends a line. */
export const figure = (points: number): string => String(points).replace('-', '−');
