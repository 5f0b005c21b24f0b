import { For, Show, type JSX, type ParentProps } from 'solid-js';
import { t } from '#i18n/texts.ts';
import { AmongNames } from '#ui/DistinctName.tsx';
import { Name } from '#ui/Name.tsx';
import { useRecent, useStore } from '#ui/store.ts';
import { isOver } from '#recognizer/rules/tournament.ts';
import { PodiumPicture } from '#recognizer/table/setup/PodiumPicture.tsx';
import { Recent } from '#recognizer/table/setup/Recent.tsx';
import '#recognizer/table/setup/Setup.css';
import { Mascot } from '#ui/Mascot.tsx';
import { EntrantsForm } from './EntrantsForm.tsx';
import { tournaments } from './history.ts';
import { NextTie } from './NextTie.tsx';
import { championsOf, tournamentStore } from './store.ts';
import { Results } from './Results.tsx';
import './Tournament.css';

function NewTournament(props: ParentProps): JSX.Element {
  const history = useRecent(tournaments);
  return (
    <div class="table-setup">
      <div class="panel table-preview">
        <PodiumPicture />
        <p class="centred">{t.tournament.description}</p>
      </div>
      <EntrantsForm />
      <div class="table-more">
        <Recent
          title={t.tournament.recent}
          games={history()}
          more={(tournament) => (
            <details class="tournament-past">
              <summary>{t.tournament.formats[tournament.format]}</summary>
              <Results tournament={tournament} />
            </details>
          )}
        >
          {(tournament) => (
            <For each={championsOf(tournament)}>
              {({ name, look }) => (
                <>
                  <Mascot look={look} />
                  <b>
                    <Name name={name} />
                  </b>
                </>
              )}
            </For>
          )}
        </Recent>
        {props.children}
      </div>
    </div>
  );
}

/** The page outside a tie: the set-up, or who is next and how things stand. */
export function TournamentSetup(props: ParentProps): JSX.Element {
  const current = useStore(tournamentStore.games.$game, undefined);
  return (
    <Show when={current()} fallback={<NewTournament>{props.children}</NewTournament>}>
      {(tournament) => (
        <Show when={!tournament().tie && !isOver(tournament())}>
          <div class="tournament-between">
            <AmongNames names={tournament().names}>
              <NextTie tournament={tournament()} />
            </AmongNames>
            <Results tournament={tournament()} />
          </div>
        </Show>
      )}
    </Show>
  );
}
