import type { JSX } from 'solid-js';
import { phrase } from '../../../i18n/text.ts';
import { Name } from '../../../ui/Name.tsx';
import type { Sheet } from '../rules/game.ts';
import { winnersOf } from '../rules/standings.ts';
import { useTexts } from './texts.ts';
import './Winners.css';

/** "Ann wins!", or "Ann and Bob win!" */
export function Winners(props: { sheet: Sheet }): JSX.Element {
  const { locale, t } = useTexts();
  function sentence(): JSX.Element {
    const winners = winnersOf(props.sheet).map(({ name }) => name);
    const names = new Intl.ListFormat(locale)
      .formatToParts(winners)
      .map(({ type, value }) => (type === 'element' ? <Name name={value} /> : value));
    return phrase<JSX.Element>(winners.length > 1 ? t.final.win : t.final.wins, { names });
  }
  return <b class="winners">{sentence()}</b>;
}
