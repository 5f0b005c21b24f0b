import { For, type JSX } from 'solid-js';
import { t } from '#i18n/texts.ts';
import './Code.css';

/** A room's code, a tile for each character. `isOwn` marks the room that this device is in. */
export function Code(props: { code: string; isOwn?: boolean }): JSX.Element {
  return (
    <p
      class="room-code unmirrored"
      role="img"
      aria-label={`${t.room.code}: ${[...props.code].join(' ')}`}
      data-room-code={props.isOwn ? props.code : undefined}
      translate="no"
    >
      <For each={[...props.code]}>{(character) => <b>{character}</b>}</For>
    </p>
  );
}
