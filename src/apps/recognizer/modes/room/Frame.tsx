import type { JSX } from 'solid-js';
import { href } from '../../../../i18n/links.ts';
import { PageHeader } from '../../../../ui/PageHeader.tsx';
import { StorageNotices } from '../../../../ui/StorageNotices.tsx';
import type { RoomTexts } from './messages/texts.ts';

/** The ordinary page round the door and the lobby. A game takes the whole screen in its place. */
export function Frame(props: { texts: RoomTexts; children: JSX.Element }): JSX.Element {
  return (
    <div class="page">
      <PageHeader
        back={{ href: href(props.texts.locale, ''), label: props.texts.words.menu }}
        title={props.texts.t.title}
      />
      <main class="stack">
        <StorageNotices t={props.texts.storage} />
        {props.children}
      </main>
    </div>
  );
}
