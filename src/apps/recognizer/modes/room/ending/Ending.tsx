import { createMemo, onMount, Show, type JSX } from 'solid-js';
import { t } from '#i18n/texts.ts';
import { FINISH_TUNE, playTune } from '#platform/sound.ts';
import type { GameView } from '#recognizer/rules/room/protocol.ts';
import { hasTeams, placesOf, teamsOf } from '#recognizer/rules/room/results.ts';
import { isHost, mayStart } from '#recognizer/rules/room/snapshot.ts';
import { Banner, bannerText, Celebration } from '#ui/Celebration.tsx';
import { Podium, type Standing } from '#recognizer/scoreboard/Podium.tsx';
import { HostTools } from '../host/Controls.tsx';
import { ReportLink, StartButton, WhoStarts, type RoomProps } from '../parts.tsx';
import { teamName } from '../teams/Teams.tsx';
import './Ending.css';
import { Misses } from './Misses.tsx';
import { Table } from './Table.tsx';

/** More than this would not fit on the steps, or in the banner. The table has them all. */
const MOST_ON_A_STEP = 4;
/** So few all stand on the podium, with or without a point. */
const FEW = 3;

/** Who goes on the podium: the teams, or else the players. */
function rivalsIn(game: GameView): (Standing & { score: number })[] {
  if (!hasTeams(game)) return placesOf(game);
  return teamsOf(game).map((result) => ({
    ...result,
    name: teamName(result.team),
    look: result.team,
  }));
}

/** The winner, the podium and the whole table. */
export function Ending(props: RoomProps & { game: GameView; onDismiss: () => void }): JSX.Element {
  // Most views bring a copy of the same places, which would draw the podium again.
  const places = createMemo(() => rivalsIn(props.game), undefined, {
    equals: (a, b) => JSON.stringify(a) === JSON.stringify(b),
  });
  const isFew = (): boolean => places().length <= FEW;
  const honoured = createMemo(() =>
    places().filter(
      ({ score, place }, index) => (score > 0 || isFew()) && index + 1 < place + MOST_ON_A_STEP,
    ),
  );
  const winners = createMemo(() => honoured().filter(({ place }) => place === 1));
  const names = (): string => {
    const more = places().filter(({ place }) => place === 1).length - winners().length;
    return [...winners().map(({ name }) => name), ...(more > 0 ? [`+${more}`] : [])].join(
      t.common.comma,
    );
  };
  function words(): string {
    if (winners().length > 1) return t.room.ending.share;
    return hasTeams(props.game) ? t.room.teams.win : t.room.ending.wins;
  }
  onMount(() => playTune(FINISH_TUNE));

  function toLobby(): void {
    if (isHost(props.room)) props.store.send({ type: 'lobby' });
    props.onDismiss();
  }

  return (
    <main>
      <Celebration
        look={winners()[0]?.look ?? 0}
        label={bannerText(names(), words())}
        class="room-ending"
      >
        <h1 class="visually-hidden">{t.games[props.game.kind].name}</h1>
        <div class="room-honours" classList={{ few: isFew() }} data-winner={names()}>
          <Banner name={names()} words={words()} />
          <Podium standings={honoured()} />
        </div>
        <div class="panel room-result">
          <Table {...props} />
          <Show when={!isHost(props.room)}>
            <WhoStarts {...props} />
          </Show>
          <Show when={mayStart(props.room)}>
            <div class="room-again">
              <StartButton {...props} setup={props.room.setup} label={t.room.ending.again} />
              <Show when={isHost(props.room)}>
                <HostTools {...props} />
              </Show>
            </div>
          </Show>
          <div class="row">
            <button
              class="button"
              type="button"
              disabled={isHost(props.room) && props.room.isLost}
              onClick={toLobby}
            >
              {t.room.ending.lobby}
            </button>
            <ReportLink of={props.room} />
          </div>
        </div>
        <Show when={props.room.view.hardest.length > 0}>
          <Misses {...props} />
        </Show>
      </Celebration>
    </main>
  );
}
