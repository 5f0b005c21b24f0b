import type { JSX } from 'solid-js';
import { Choice } from '../../../ui/Choice.tsx';
import type { Texts } from '../messages/texts.ts';
import { inCards } from '../messages/wording.ts';
import { SIZES, type Size } from '../rules/run.ts';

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
