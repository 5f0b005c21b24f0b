import type { JSX } from 'solid-js';
import { formatDate, isolated } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { shareFile } from '#platform/share.ts';
import { ShareButton } from '#ui/ShareButton.tsx';
import type { Game } from '#pad/rules/game.ts';
import { kindOf } from '#pad/rules/kind.ts';
import { ranking } from '#pad/rules/standings.ts';
import { linkTo } from '../links.ts';
import { figure, lengthOf, verdictOf } from '../wording.ts';
import { drawStandings } from './picture.ts';
import './Sharing.css';

/** A finished game's standings for a chat: as text with the game's link, or as a picture. */
export function Sharing(props: { game: Game }): JSX.Element {
  const title = (): string => verdictOf(props.game);
  const caption = (): string =>
    [
      formatDate(props.game.startedAt),
      t.pad.kinds.names[kindOf(props.game).name],
      lengthOf(props.game),
    ].join(' · ');

  const lines = (): string[] =>
    ranking(props.game).map(({ place, player, total, hasLeft }) =>
      [
        `${place}.`,
        isolated(player.name),
        figure(total),
        ...(hasLeft ? [`(${t.pad.scores.left})`] : []),
      ].join(' '),
    );

  async function sharePicture(): Promise<void> {
    const rows = ranking(props.game).map((standing) => ({
      ...standing,
      figure: figure(standing.total),
      note: standing.hasLeft ? t.pad.scores.left : undefined,
    }));
    const picture = await drawStandings(rows, { title: title(), caption: caption() });
    await shareFile(new File([picture], `${t.pad.title}.png`, { type: picture.type }));
  }

  return (
    <ShareButton
      label={t.pad.history.shareText}
      text={[title(), caption(), ...lines()].join('\n')}
      url={linkTo(props.game)}
    >
      <button class="button" type="button" onClick={() => void sharePicture()}>
        {t.pad.history.sharePicture}
      </button>
    </ShareButton>
  );
}
