import { For, Show, type JSX } from 'solid-js';
import { fill, phrase } from '#i18n/format.ts';
import { fullHref, hrefIn } from '#i18n/links.ts';
import { ROOT_LOCALE } from '#i18n/locales.ts';
import { t } from '#i18n/texts.ts';
import { QrCode } from '#ui/QrCode.tsx';
import { ShareButton } from '#ui/ShareButton.tsx';
import { Code } from '../Code.tsx';
import type { RoomProps } from '../parts.tsx';
import { isThisComputer } from '../server.ts';

export const linkTo = ({ room }: RoomProps): string => fullHref('room/', { code: room.code });

/** The room's page as somebody would type it, broken only at a slash. It finds their language. */
function TypedAddress(): JSX.Element {
  const [, , ...parts] = new URL(hrefIn(ROOT_LOCALE, 'room'), location.href).href.split('/');
  return (
    <b class="unmirrored" translate="no">
      <For each={parts}>{(part, index) => <span>{index() > 0 ? `/${part}` : part}</span>}</For>
    </b>
  );
}

/** The code, the link and the QR code. */
export function Invitation(props: RoomProps): JSX.Element {
  return (
    <section class="panel room-invitation" aria-label={t.room.code}>
      <p class="room-address">{phrase(t.room.invite.at, { address: <TypedAddress /> })}</p>
      <Code code={props.room.code} isOwn />
      <QrCode text={linkTo(props)} />
      <ShareButton
        label={t.room.invite.share}
        text={fill(t.room.invite.text, { code: props.room.code })}
        url={linkTo(props)}
      />
      <Show when={isThisComputer(location.hostname)}>
        <details class="notice" data-notice>
          <summary>{t.room.invite.local}</summary>
          {phrase(t.room.invite.network, {
            start: <code translate="no">npm run classroom</code>,
            npx: <code translate="no">npx recognizer --host 0.0.0.0</code>,
          })}
        </details>
      </Show>
    </section>
  );
}
