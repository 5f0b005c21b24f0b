import { Show, type JSX } from 'solid-js';
import { t } from '#i18n/texts.ts';
import { Changing } from '#ui/Changing.tsx';
import type { Way } from '../modes/list.ts';
import { playerNow } from '../player/choices.ts';
import { useLatest } from './latest.ts';
import { STICKERS, type Sticker } from './stickers.ts';

/** What is the player's own behind a way in. It lies over the picture, so nothing moves for it. */
export function WaySticker(props: { way: Way; rivals?: Sticker[] }): JSX.Element {
  const sticker = useLatest(() => STICKERS[props.way](playerNow(), props.rivals ?? []));
  return (
    <Show when={sticker()}>
      {(shown) => (
        <span class="sticker" classList={{ done: shown().isDone }}>
          {shown().picture && <img src={shown().picture} alt="" />}
          {shown().isDone && <span role="img" aria-label={t.menu.played} />}
          <Changing text={shown().text} />
        </span>
      )}
    </Show>
  );
}
