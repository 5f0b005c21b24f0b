import type { JSX } from 'solid-js';
import { formatDate } from '../../../../i18n/format.ts';
import { shareFile } from '../../../../platform/share.ts';
import { ShareButton } from '../../../../ui/ShareButton.tsx';
import type { Game } from '../../rules/game.ts';
import { ranking } from '../../rules/standings.ts';
import { linkTo } from '../links.ts';
import { useTexts } from '../texts.ts';
import { figure, isolated, lengthOf, verdictOf } from '../wording.ts';
import { drawStandings } from './picture.ts';
import './Sharing.css';

/** A finished game's standings for a chat: as text with the game's link, or as a picture. */
export function Sharing(props: { game: Game }): JSX.Element {
  const texts = useTexts();
  const { locale, t, site } = texts;
  const title = (): string => verdictOf(texts, props.game);
  const caption = (): string =>
    `${formatDate(locale, props.game.startedAt)} · ${lengthOf(texts, props.game)}`;

  const lines = (): string[] =>
    ranking(props.game).map(({ place, player, total, hasLeft }) =>
      [
        `${place}.`,
        isolated(player.name),
        figure(total),
        ...(hasLeft ? [`(${t.scores.left})`] : []),
      ].join(' '),
    );

  async function sharePicture(): Promise<void> {
    const words = { title: title(), caption: caption(), left: t.scores.left };
    const picture = await drawStandings(ranking(props.game), words);
    await shareFile(new File([picture], `${t.title}.png`, { type: picture.type }));
  }

  return (
    <ShareButton
      label={t.history.shareText}
      text={[title(), caption(), ...lines()].join('\n')}
      url={linkTo(locale, props.game)}
      t={site.share}
    >
      <button class="button" type="button" onClick={() => void sharePicture()}>
        {t.history.sharePicture}
      </button>
    </ShareButton>
  );
}
