import type { JSX } from 'solid-js';
import { download } from '../../../../platform/share.ts';
import type { Result } from '../../rules/room/protocol.ts';
import type { RoomTexts } from './messages/texts.ts';
import { tableFile } from './table-file.ts';

export function SaveTable(props: { texts: RoomTexts; code: string; result: Result }): JSX.Element {
  return (
    <button
      class="button"
      type="button"
      onClick={() => download(tableFile(props.texts, props.code, props.result))}
    >
      {props.texts.t.ending.save}
    </button>
  );
}
