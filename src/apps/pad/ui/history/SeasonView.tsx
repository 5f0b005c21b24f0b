import { createMemo, For, Show, type JSX } from 'solid-js';
import { Drawing } from '#art/Drawing.tsx';
import { fill, isolated, plural } from '#i18n/format.ts';
import { fullHref } from '#i18n/links.ts';
import { t } from '#i18n/texts.ts';
import { shareFile } from '#platform/share.ts';
import { Changing } from '#ui/Changing.tsx';
import { LONGEST_LINK, ShareButton } from '#ui/ShareButton.tsx';
import type { Game } from '#pad/rules/game.ts';
import { kindsOf } from '#pad/rules/history.ts';
import { kindKey } from '#pad/rules/kind.ts';
import { counts, gamesDuring, gamesOf, type Season } from '#pad/rules/season.ts';
import { seasonFragment } from '#pad/stores/season-link.ts';
import { Mascot, Roster } from '../Players.tsx';
import { drawStandings } from '../share/picture.ts';
import { kindLabel } from '../wording.ts';
import { datesOf } from './dates.ts';
import { correctText, Figures, kindShown, meanText } from './Figures.tsx';
import type { ScoresChoice } from './Figures.tsx';
import { GameList } from './GameList.tsx';
import { Race } from './Race.tsx';
import { Waiting } from './SeasonCard.tsx';
import './SeasonView.css';
import { leadersOf, pointsText, seasonVerdict, standingOf, type Standing } from './standing.ts';

interface Props {
  season: Season;
  /** The whole history. */
  history: readonly Game[];
  scores: ScoresChoice;
}

export function SeasonView(props: Props): JSX.Element {
  const games = createMemo(() => gamesOf(props.season, props.history));
  const others = createMemo(() =>
    gamesDuring(props.season, props.history).filter((game) => !counts(props.season, game)),
  );
  const standing = createMemo(() => standingOf(props.season, games()));
  return (
    <div class="pad-history">
      <Roster players={standing().players}>
        <section class="panel pad-season">
          <Headline season={props.season} standing={standing()} />
          <Show when={games().length > 0} fallback={<Waiting players={standing().players} />}>
            <Figures
              rows={standing().rows}
              columns={['points', 'wins', 'mean', 'correct']}
              games={games()}
              scores={props.scores}
            />
            <p class="muted">{t.season.pointsHint}</p>
          </Show>
          <Sending {...props} games={games()} standing={standing()} />
        </section>
      </Roster>
      <div class="stack">
        <Show when={games().length > 0}>
          <section class="panel">
            <h2>{t.season.race}</h2>
            <Race standing={standing()} />
          </section>
          <GameList title={t.pad.history.games} games={games()} season={props.season} />
        </Show>
        <Show when={others().length > 0}>
          <GameList title={t.season.others} games={others()} season={props.season} />
        </Show>
      </div>
    </div>
  );
}

const captionOf = ({ span }: Season, games: number): string =>
  `${datesOf(span)} · ${plural(t.season.games, games)}`;

function Headline(props: { season: Season; standing: Standing }): JSX.Element {
  return (
    <header>
      <h2 translate="no">{props.season.name}</h2>
      <p class="muted">
        <Changing text={captionOf(props.season, props.standing.games)} />
      </p>
      <Show when={props.standing.games > 0}>
        <p class="leader">
          <For each={leadersOf(props.standing).slice(0, 3)}>
            {(player) => (
              <span class="crowned">
                <Drawing id="crown" />
                <Mascot player={player} />
              </span>
            )}
          </For>
          <b>
            <Changing text={seasonVerdict(props.season, props.standing)} />
          </b>
        </p>
      </Show>
    </header>
  );
}

function Sending(props: Props & { games: readonly Game[]; standing: Standing }): JSX.Element {
  const url = createMemo(
    () => fullHref('pad/history/') + seasonFragment(props.season, props.history),
  );

  async function sharePicture(): Promise<void> {
    const { season, games, standing } = props;
    const kind = kindShown(games, props.scores.asked);
    if (!kind) return;
    const ofKind = kindsOf(games).length > 1 ? ` (${kindLabel(kind)})` : '';
    const lines = standing.rows.map((row) => ({
      ...row,
      figure: pointsText(row.points),
      note: [
        plural(t.season.wins, row.wins),
        fill(t.season.meanOf, { score: meanText(row, kindKey(kind)) }) + ofKind,
        fill(t.season.correctOf, { share: correctText(row) }),
      ].join(' · '),
    }));
    const words = { title: season.name, caption: captionOf(season, games.length) };
    const picture = await drawStandings(lines, words);
    await shareFile(new File([picture], `${t.season.title}.png`, { type: picture.type }));
  }

  return (
    <div class="pad-game-actions" data-share-link={url()}>
      <ShareButton
        label={t.pad.link.send}
        text={fill(t.season.text, { name: isolated(props.season.name) })}
        url={url()}
      >
        <Show when={props.games.length > 0}>
          <button class="button" type="button" onClick={() => void sharePicture()}>
            {t.pad.history.sharePicture}
          </button>
        </Show>
      </ShareButton>
      <Show when={url().length > LONGEST_LINK}>
        <p class="muted">{t.season.long}</p>
      </Show>
    </div>
  );
}
