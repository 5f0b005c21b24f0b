import { createMemo, For, Show, type JSX } from 'solid-js';
import { fill, plural } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { canKeepAwake } from '#platform/awake.ts';
import { Changing } from '#ui/Changing.tsx';
import { colourOf, Mascot } from '#ui/Mascot.tsx';
import { Name } from '#ui/Name.tsx';
import { Notice } from '#ui/Notice.tsx';
import { Switch } from '#ui/Switch.tsx';
import { SampleCard } from '#recognizer/cards/SampleCard.tsx';
import { isSameRecipe } from '#decks/rules/recipe.ts';
import { GAMES } from '#recognizer/rules/games/list.ts';
import { mayStart, memberIn } from '#recognizer/rules/room/snapshot.ts';
import type { Setup } from '#recognizer/rules/room/protocol.ts';
import { StartButton, WhoStarts, type RoomProps } from '../parts.tsx';
import { teamName } from '../teams/Teams.tsx';

/** How the chosen game is played. */
export function Rule(props: { setup: Setup; hasTeams: boolean }): JSX.Element {
  function rule(): string {
    const { kind, length } = props.setup;
    if (!props.hasTeams)
      return `${fill(t.games[kind].rule, { n: length })} ${t.room.setup.penalty}`;
    const points = GAMES[kind].isSelfPaced
      ? `${plural(t.room.teams.race, length)} ${t.room.teams.byPlace}`
      : fill(t.room.teams.shared, { n: length });
    return `${points} ${t.room.teams.rule}`;
  }
  return (
    <p class="muted room-rule">
      <Changing text={rule()} />
    </p>
  );
}

const isDisplay = ({ room }: RoomProps): boolean => !!memberIn(room, room.id)?.isDisplay;

export function DisplaySwitch(props: RoomProps): JSX.Element {
  return (
    // Drawn anew after an objection, which leaves the room as it was.
    <Show when={props.room.objection ?? 'none'} keyed>
      <Switch
        label={t.room.setup.display}
        hint={t.room.setup.displayHint}
        on={isDisplay(props)}
        onSwitch={(on) => props.store.send({ type: 'display', isDisplay: on })}
      />
      <Show when={isDisplay(props) && !canKeepAwake()}>
        <Notice>{t.room.setup.maySleep}</Notice>
      </Show>
    </Show>
  );
}

/** What a guest sees of the host's choices. */
export function NextGame(props: RoomProps): JSX.Element {
  const deck = createMemo(() => props.room.setup.deck, undefined, { equals: isSameRecipe });
  const deckName = (): string | undefined => {
    const shown = deck();
    return shown.kind === 'own' ? shown.name : undefined;
  };
  const ownTeam = (): number[] => [memberIn(props.room, props.room.id)?.team ?? []].flat();
  return (
    <section class="panel room-next">
      <For each={ownTeam()}>
        {(team) => (
          <p class={`room-own-team ${colourOf(team)}`}>
            <Mascot look={team} />
            {fill(t.room.teams.yours, { team: teamName(team) })}
          </p>
        )}
      </For>
      <h2>
        <Changing text={t.games[props.room.setup.kind].name} />
      </h2>
      <Rule setup={props.room.setup} hasTeams={props.room.view.teamCount > 0} />
      <figure>
        <SampleCard deck={deck()} />
        <SampleCard deck={deck()} index={1} />
        <Show when={deckName()}>
          {(name) => (
            <figcaption class="muted">
              <Name name={name()} />
            </figcaption>
          )}
        </Show>
      </figure>
      <WhoStarts {...props} />
      <Show when={mayStart(props.room)}>
        <StartButton {...props} setup={props.room.setup} label={t.words.start} />
      </Show>
      <Show when={isDisplay(props)}>
        <fieldset disabled={props.room.isLost}>
          <DisplaySwitch {...props} />
        </fieldset>
      </Show>
    </section>
  );
}
