// How the host makes teams.
import { createSignal, For, Show, type JSX } from 'solid-js';
import { plural } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { range } from '#lib/list.ts';
import { freshSeed } from '#platform/random.ts';
import { Confirm, type Question } from '#ui/Confirm.tsx';
import { colourOf, Mascot } from '#ui/Mascot.tsx';
import { Select } from '#ui/Select.tsx';
import { TEAM_COUNTS } from '#recognizer/rules/room/limits.ts';
import { memberIn } from '#recognizer/rules/room/snapshot.ts';
import type { RoomProps } from '../parts.tsx';
import { teamName } from './Teams.tsx';

/** How many teams there are. They are drawn by lot. */
export function TeamCount(props: RoomProps): JSX.Element {
  const draw = (count: number): void =>
    props.store.send({ type: 'teams', count, seed: freshSeed() });
  /** The count that waits for a yes, since drawing would undo what the host did by hand. */
  const [asked, setAsked] = createSignal<{ count: number }>();
  const choose = (count: number): void =>
    props.room.view.hasTeamsByHand ? void setAsked({ count }) : draw(count);
  const question = (count: number): Question => ({
    title: t.room.teams.label,
    body: t.room.teams.undone,
    yes: count > 0 ? t.room.teams.draw : t.room.teams.none,
    no: t.room.members.cancel,
  });
  return (
    <>
      <fieldset class="room-team-count" disabled={props.room.isLost}>
        <Select
          label={t.room.teams.label}
          hideLabel
          options={TEAM_COUNTS}
          nameOf={(count) => (count > 0 ? plural(t.room.teams.count, count) : t.room.teams.none)}
          value={asked()?.count ?? props.room.view.teamCount}
          onChoose={choose}
        />
        <Show when={props.room.view.teamCount > 0}>
          <button class="button" type="button" onClick={() => choose(props.room.view.teamCount)}>
            {t.room.teams.draw}
          </button>
          <p class="muted">{t.room.teams.byHand}</p>
        </Show>
      </fieldset>
      <Show when={asked()} keyed>
        {({ count }) => (
          <Confirm
            question={question(count)}
            onYes={() => draw(count)}
            onClose={() => setAsked(undefined)}
          />
        )}
      </Show>
    </>
  );
}

/** Moves one player by hand. */
export function TeamButtons(props: RoomProps & { id: number; onMoved: () => void }): JSX.Element {
  function move(team: number): void {
    props.store.send({ type: 'team', id: props.id, team });
    props.onMoved();
  }
  return (
    <div class="room-team-buttons" role="group" aria-label={t.room.teams.label}>
      <For each={range(props.room.view.teamCount)}>
        {(team) => (
          <button
            class={`button ${colourOf(team)}`}
            type="button"
            aria-pressed={memberIn(props.room, props.id)?.team === team}
            disabled={props.room.isLost}
            onClick={() => move(team)}
          >
            <Mascot look={team} />
            {teamName(team)}
          </button>
        )}
      </For>
    </div>
  );
}
