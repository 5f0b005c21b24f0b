import type { JSX } from 'solid-js';
import { Name } from '../../../ui/Name.tsx';
import type { Words } from '../messages/index.ts';
import { DEFAULT_NAME } from '../rules/run.ts';

/** The default name is stored in English, and shown in the page's language. */
export const shownName = (name: string, words: Pick<Words, 'player'>): string =>
  name === DEFAULT_NAME ? words.player : name;

export function PlayerName(props: { name: string; words: Words }): JSX.Element {
  return <Name name={shownName(props.name, props.words)} />;
}
