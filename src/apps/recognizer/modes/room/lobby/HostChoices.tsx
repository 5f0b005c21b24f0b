import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import { Choice } from '../../../../../ui/Choice.tsx';
import { Switch } from '../../../../../ui/Switch.tsx';
import { DeckChoice } from '../../../decks/DeckChoice.tsx';
import { isSameRecipe } from '../../../rules/own/recipe.ts';
import { RACE_LENGTHS, type Setup } from '../../../rules/room/protocol.ts';
import { TARGETS } from '../../../rules/table.ts';
import type { RoomProps } from '../props.ts';
import { StartButton } from '../StartButton.tsx';
import { DisplaySwitch, Rule } from './NextGame.tsx';

const KINDS = ['first', 'race'] as const;

/** Game, length and deck, the room's switches, and Start. */
export function HostChoices(props: RoomProps): JSX.Element {
  const t = (): RoomProps['texts']['t']['setup'] => props.texts.t.setup;
  /** Shown at once, and not undone by the room's echo of an earlier choice. */
  const [chosen, setChosen] = createSignal<Partial<Setup>>({});
  const setup = createMemo(() => ({ ...props.room.setup, ...chosen() }));
  const deck = createMemo(() => setup().deck, undefined, { equals: isSameRecipe });

  function choose(choice: Partial<Setup>): void {
    setChosen((before) => ({ ...before, ...choice }));
    props.store.send({ type: 'choose', setup: setup() });
  }

  return (
    <>
      <section class="panel room-choices" aria-label={t().game}>
        <Choice
          name="game"
          legend={t().game}
          hideLegend
          options={KINDS}
          value={setup().kind}
          onChoose={(kind) => choose({ kind })}
        >
          {(kind) => <b>{t()[kind].name}</b>}
        </Choice>
        <Rule texts={props.texts} setup={setup()} />
        <Show
          when={setup().kind === 'first'}
          fallback={
            <Choice
              name="cards"
              legend={t().race.length}
              options={RACE_LENGTHS}
              value={setup().cardCount}
              onChoose={(cardCount) => choose({ cardCount })}
            >
              {(count) => <b>{count}</b>}
            </Choice>
          }
        >
          <Choice
            name="target"
            legend={t().first.length}
            options={TARGETS}
            value={setup().target}
            onChoose={(target) => choose({ target })}
          >
            {(points) => <b>{points}</b>}
          </Choice>
        </Show>
        <DeckChoice
          t={props.texts.decks}
          value={deck()}
          forRoom
          onChoose={(picked) => choose({ deck: picked })}
        />
        <fieldset disabled={props.room.isLost}>
          <DisplaySwitch {...props} />
          <Switch
            label={t().lock}
            hint={t().lockHint}
            on={props.room.view.isLocked}
            onSwitch={(isLocked) => props.store.send({ type: 'lock', isLocked })}
          />
        </fieldset>
      </section>
      <div class="room-start">
        <StartButton {...props} setup={setup()} label={props.texts.words.start} />
      </div>
    </>
  );
}
