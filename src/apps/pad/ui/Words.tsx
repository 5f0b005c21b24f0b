import { createContext, untrack, useContext, type JSX } from 'solid-js';
import type { Locale } from '../../../i18n/locales.ts';
import { phrase } from '../../../i18n/text.ts';
import { Name } from '../../../ui/Name.tsx';
import type { Trouble } from '../../../platform/saved.ts';
import type { PadMessages } from '../messages/index.ts';

/** What a page hands to its island: its one language. */
export interface Language {
  locale: Locale;
  t: PadMessages;
  storage: Record<Trouble, string>;
}

const Context = createContext<Language>();

export function Words(props: { language: Language; children: JSX.Element }): JSX.Element {
  return (
    <Context.Provider value={untrack(() => props.language)}>{props.children}</Context.Provider>
  );
}

export function useWords(): Language {
  const language = useContext(Context);
  if (!language) throw new Error('A part of the score pad is used outside <Words>');
  return language;
}

/** A message about a player, whose name cannot reorder or widen the rest. */
export function about(message: string, name: string, n = 0): JSX.Element {
  return phrase<JSX.Element>(message, { name: <Name name={name} />, n });
}

/** With a true minus sign, which is as wide as a plus and never ends a line. */
export const figure = (points: number): string => String(points).replace('-', '−');
