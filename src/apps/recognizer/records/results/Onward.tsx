import type { JSX } from 'solid-js';
import { href } from '../../../../i18n/links.ts';
import type { Texts } from '../../messages/texts.ts';
import type { Size } from '../../rules/run.ts';
import type { RecordsMessages } from '../messages/index.ts';

interface Props {
  texts: Texts;
  t: RecordsMessages['report'];
  cardCount?: Size;
}

/** Where to go from a result. */
export function Onward(props: Props): JSX.Element {
  return (
    <nav class="row" aria-label={props.texts.words.menu}>
      <a
        class="button"
        href={href(props.texts.locale, 'rankings/', props.cardCount && { cards: props.cardCount })}
      >
        {props.t.rankings}
      </a>
      <a class="button" href={href(props.texts.locale, '')}>
        {props.texts.words.menu}
      </a>
    </nav>
  );
}
