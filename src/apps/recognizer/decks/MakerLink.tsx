import type { JSX } from 'solid-js';
import { href } from '../../../i18n/links.ts';
import type { DeckTexts } from './messages/index.ts';

export function MakerLink(props: { t: DeckTexts }): JSX.Element {
  return (
    <a class="quiet-link centred" href={href(props.t.locale, 'decks/')}>
      {props.t.make}
    </a>
  );
}
