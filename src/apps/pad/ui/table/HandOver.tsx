import { createMemo, Show, type JSX } from 'solid-js';
import { href } from '../../../../i18n/links.ts';
import { fill } from '../../../../i18n/text.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { ShareButton } from '../../../../ui/ShareButton.tsx';
import { isEdited } from '../../rules/draft.ts';
import { editedRound, type Game } from '../../rules/game.ts';
import { linkFragment } from '../../stores/link.ts';
import { linkTo } from '../links.ts';
import { useTexts } from '../texts.ts';
import { listOf } from '../wording.ts';

/** The game as a link and a QR code, for another phone. */
export function HandOver(props: { game: Game }): JSX.Element {
  const { locale, t, site } = useTexts();
  const url = createMemo(() => linkTo(locale, props.game));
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
        <a class="button" href={href(locale, 'pad/code/') + linkFragment(props.game)}>
          <Icon name="code" />
          {site.share.code}
        </a>
      </ShareButton>
      <Show when={hasEdits()}>
        <p class="muted">{t.link.edited}</p>
      </Show>
    </section>
  );
}
