import type { JSX } from 'solid-js';
import './Sticker.css';

export function Sticker(props: { children: JSX.Element }): JSX.Element {
  return <p class="sticker">{props.children}</p>;
}
