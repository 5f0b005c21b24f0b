import { createMemo, Show, type JSX } from 'solid-js';
import { fill } from '../../../../../i18n/text.ts';
import { Changing } from '../../../../../ui/Changing.tsx';
import { Name } from '../../../../../ui/Name.tsx';
import { Switch } from '../../../../../ui/Switch.tsx';
import { SampleCard } from '../../../decks/SampleCard.tsx';
import { isSameRecipe } from '../../../rules/own/recipe.ts';
import { memberIn } from '../../../rules/room/picture.ts';
import type { Setup } from '../../../rules/room/protocol.ts';
import type { RoomTexts } from '../messages/texts.ts';
import type { RoomProps } from '../props.ts';
import { Waiting } from '../Waiting.tsx';

/** How the chosen game is played. */
export function Rule(props: { texts: RoomTexts; setup: Setup }): JSX.Element {
  function rule(): string {
    const [t, { kind, target, cardCount }] = [props.texts.t.setup, props.setup];
    return `${fill(t[kind].rule, { n: kind === 'first' ? target : cardCount })} ${t.penalty}`;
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
        label={props.texts.t.setup.display}
        hint={props.texts.t.setup.displayHint}
        on={isDisplay(props)}
        onSwitch={(on) => props.store.send({ type: 'display', isDisplay: on })}
      />
    </Show>
  );
}

/** What a guest sees of the host's choices. */
export function NextGame(props: RoomProps): JSX.Element {
  const deck = createMemo(() => props.room.setup.deck, undefined, { equals: isSameRecipe });
  const deckName = (): string | undefined => {
    const shown = deck();
    return typeof shown === 'object' ? shown.name : undefined;
  };
  return (
    <section class="panel room-next">
      <h2>
        <Changing text={props.texts.t.setup[props.room.setup.kind].name} />
      </h2>
      <Rule texts={props.texts} setup={props.room.setup} />
      <figure>
        <SampleCard deck={deck()} t={props.texts.decks} />
        <SampleCard deck={deck()} t={props.texts.decks} index={1} />
        <Show when={deckName()}>
          {(name) => (
            <figcaption class="muted">
              <Name name={name()} />
            </figcaption>
          )}
        </Show>
      </figure>
      <Waiting {...props} />
      <Show when={isDisplay(props)}>
        <DisplaySwitch {...props} />
      </Show>
    </section>
  );
}
