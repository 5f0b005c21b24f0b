import { Show, type JSX } from 'solid-js';
import { Icon } from '../../../../ui/Icon.tsx';
import { isEdited } from '../../rules/draft.ts';
import { editedRound, type Draft, type Game } from '../../rules/game.ts';
import { shareHref } from '../links.ts';
import { useTexts } from '../texts.ts';

/** The way to the game's link and QR code, for another phone. */
export function HandOver(props: { game: Game; draft: Draft }): JSX.Element {
  const { locale, t } = useTexts();
  return (
    <section class="panel pad-choices">
      <h2>{t.link.title}</h2>
      <p>{t.link.body}</p>
      <a class="button" href={shareHref(locale, props.game)}>
        <Icon name="code" />
        {t.link.open}
      </a>
      <Show when={editedRound(props.game) ?? isEdited(props.game, props.draft)}>
        <p class="muted">{t.link.edited}</p>
      </Show>
    </section>
  );
}
