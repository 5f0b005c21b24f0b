import { createContext, useContext } from 'solid-js';
import type { Texts } from '../messages/texts.ts';

export const TextsContext = createContext<Texts>();

export function useTexts(): Texts {
  const texts = useContext(TextsContext);
  if (!texts) throw new Error('The score pad is shown without its texts');
  return texts;
}
