import { createSignal, type Accessor, type JSX } from 'solid-js';
import { Choice } from '../../../ui/Choice.tsx';
import { useSaved } from '../../../ui/store.ts';
import type { Texts } from '../messages/texts.ts';
import { sizeIn, SIZES, type Size } from '../rules/run.ts';
import { choices } from '../player/choices.ts';
import { useQuery } from '../../../ui/address.ts';
import { inCards } from '../messages/wording.ts';

/** The size that a page shows: picked here, else named by the address, else last played. */
export function useSize(): [Accessor<Size>, (cardCount: Size) => void] {
  const query = useQuery();
  const chosen = useSaved(choices);
  const [picked, pick] = createSignal<Size>();
  const size = (): Size => picked() ?? sizeIn(query()?.get('cards')) ?? chosen().cardCount;
  return [size, pick];
}

interface Props {
  texts: Texts;
  value: Size;
  onChoose: (cardCount: Size) => void;
}

export function SizeChoice(props: Props): JSX.Element {
  return (
    <Choice
      name="cards"
      legend={props.texts.words.size}
      hideLegend
      options={SIZES}
      value={props.value}
      onChoose={props.onChoose}
    >
      {(cardCount) => inCards(props.texts, cardCount)}
    </Choice>
  );
}
