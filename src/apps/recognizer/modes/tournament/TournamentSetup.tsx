import { For, Show, type JSX } from 'solid-js';
import { t } from '#i18n/texts.ts';
import { AmongNames } from '#ui/DistinctName.tsx';
import { Name } from '#ui/Name.tsx';
import { useRecent, useStore } from '#ui/store.ts';
import { useChosenDeck } from '#decks/address.ts';
import { builtIn } from '#decks/rules/recipe.ts';
import { isOver } from '#recognizer/rules/tournament.ts';
import { NoTouchHint } from '#recognizer/table/setup/GameOptions.tsx';
import { GamePicker } from '#recognizer/table/setup/GamePicker.tsx';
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

function NewTournament(): JSX.Element {
  const history = useRecent(tournaments);
  const chosen = useChosenDeck(builtIn(8), () => tournamentStore.roster.choices.read().deck);
  return (
    <div class="table-setup">
      <GamePicker current="tournament" deck={chosen.deck()} />
      <div class="panel table-preview">
        <PodiumPicture />
        <p class="centred">{t.tournament.description}</p>
        <NoTouchHint deck={chosen.deck()} />
      </div>
      <EntrantsForm chosen={chosen} />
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
      </div>
    </div>
  );
}

/** The page outside a tie: the set-up, or who is next and how things stand. */
export function TournamentSetup(): JSX.Element {
  const current = useStore(tournamentStore.games.$game, undefined);
  return (
    <Show when={current()} fallback={<NewTournament />}>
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
