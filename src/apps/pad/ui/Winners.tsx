import type { JSX } from 'solid-js';
import { phrase } from '../../../i18n/text.ts';
import { Name } from '../../../ui/Name.tsx';
import { namesOf } from '../rules/players.ts';
import { winnersOf } from '../rules/standings.ts';
import type { Sheet } from '../rules/table.ts';
import { useTexts } from './texts.ts';
import './Winners.css';

/** "Ann wins!", or "Ann and Bob win!" */
export function Winners(props: { sheet: Sheet }): JSX.Element {
  const { locale, t } = useTexts();
  function sentence(): JSX.Element {
    const winners = namesOf(winnersOf(props.sheet));
    const names = new Intl.ListFormat(locale)
      .formatToParts(winners)
      .map(({ type, value }) => (type === 'element' ? <Name name={value} /> : value));
    const message = winners.length > 1 ? t.final.win : t.final.wins;
    return <span>{phrase<JSX.Element>(message, { names })}</span>;
  }
  return <b class="pad-winners">{sentence()}</b>;
}
