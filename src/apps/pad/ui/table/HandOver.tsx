import { createMemo, Show, type JSX } from 'solid-js';
import { fill } from '../../../../i18n/text.ts';
import { QrButton } from '../../../../ui/QrButton.tsx';
import { ShareButton } from '../../../../ui/ShareButton.tsx';
import { isEdited } from '../../rules/draft.ts';
import { editedRound, type Game } from '../../rules/game.ts';
import { linkTo } from '../links.ts';
import { useTexts } from '../texts.ts';
import { listOf } from '../wording.ts';

/** In bytes. Only a dozen names of the longest emoji come to more. */
const MOST_IN_A_QR_CODE = 2953;

/** The game as a link and a QR code, for another phone. */
export function HandOver(props: { game: Game }): JSX.Element {
  const { locale, t, site } = useTexts();
  const url = createMemo(() => linkTo(locale, props.game));
  const fitsCode = (): boolean => url().length <= MOST_IN_A_QR_CODE;
  const hasEdits = (): boolean =>
    Boolean(
      editedRound(props.game) ?? (props.game.draft && isEdited(props.game, props.game.draft)),
    );

  return (
    <section class="panel pad-choices" data-share-link={url()}>
      <h2>{t.link.title}</h2>
      <p>{t.link.body}</p>
      <ShareButton
        label={t.link.send}
        text={fill(t.link.text, { names: listOf(locale, props.game.players) })}
        url={url()}
        t={site.share}
      >
        <Show when={fitsCode()}>
          <QrButton url={url()} t={site.share} />
        </Show>
      </ShareButton>
      <Show when={!fitsCode()}>
        <p class="muted">{t.link.tooLong}</p>
      </Show>
      <Show when={hasEdits()}>
        <p class="muted">{t.link.edited}</p>
      </Show>
    </section>
  );
}
