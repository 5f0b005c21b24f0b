import { Index, type JSX } from 'solid-js';
import { numberLocale } from '#i18n/texts.ts';

interface Props {
  class?: string;
  heads: string[];
  /** The first cell of each row names it. */
  rows: JSX.Element[][];
  /** The row to point out, from 1. */
  current?: number;
}

export function Table(props: Props): JSX.Element {
  const show = (cell: JSX.Element): JSX.Element =>
    typeof cell === 'number' ? cell.toLocaleString(numberLocale()) : cell;
  return (
    <table class={props.class}>
      <thead>
        <tr>
          <Index each={props.heads}>{(head) => <th scope="col">{head()}</th>}</Index>
        </tr>
      </thead>
      <tbody translate="no">
        <Index each={props.rows}>
          {(row, index) => (
            <tr aria-current={props.current === index + 1 || undefined}>
              <th scope="row">
                <span>{row()[0]}</span>
              </th>
              <Index each={row().slice(1)}>{(cell) => <td>{show(cell())}</td>}</Index>
            </tr>
          )}
        </Index>
      </tbody>
    </table>
  );
}
