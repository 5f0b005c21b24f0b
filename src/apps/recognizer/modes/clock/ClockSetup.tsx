import { createEffect, createMemo, For, on, onMount, Show, type JSX } from 'solid-js';
import { useDrawings } from '#art/sprite.ts';
import { deckHref, takeStartFromAddress, useChosenDeck } from '#decks/address.ts';
import { DeckChoice, MakerLink } from '#decks/DeckChoice.tsx';
import { builtIn } from '#decks/rules/recipe.ts';
import { fill, formatTime } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { reloadOnNewFragment } from '#platform/page/address.ts';
import { SampleCard } from '#recognizer/cards/SampleCard.tsx';
import { NameField } from '#recognizer/player/NameField.tsx';
import { PlayerName } from '#recognizer/player/PlayerName.tsx';
import { usePlaying } from '#recognizer/player/playing.ts';
import { bestTimes, fastestOf } from '#recognizer/records/best-times.ts';
import '#recognizer/records/big-time.css';
import { isBy } from '#recognizer/rules/streak.ts';
import { askedIn, listPrintOf } from '#recognizer/rules/timed-deal.ts';
import { session } from '#recognizer/run/session.ts';
import { WaysBack } from '#recognizer/run/WaysBack.tsx';
import { EndingNotice } from '#recognizer/run/EndingNotice.tsx';
import { Changing } from '#ui/Changing.tsx';
import { useRecent } from '#ui/store.ts';
import '#ui/styles/table.css';
import './ClockSetup.css';
import { isClockOn, resumeClock, startClock } from './store.ts';

/** A deck, a name and Start, beside the times to beat. */
export function ClockSetup(): JSX.Element {
  const drawn = useDrawings();
  const chosen = useChosenDeck(builtIn(4));
  const playing = usePlaying();
  const all = useRecent(bestTimes);
  const list = createMemo(() => listPrintOf(chosen.deck()));
  const times = createMemo(() => fastestOf(all().filter((best) => best.list === list())));

  async function open(): Promise<void> {
    const isAgain = takeStartFromAddress();
    if ((await resumeClock(session)) || !isAgain || chosen.refusal()) return;
    await startClock(session, chosen.deck(), playing.name());
  }
  // A topic's words have to be fetched first.
  createEffect(on(chosen.isKnown, (isKnown) => isKnown && void open()));
  onMount(reloadOnNewFragment);

  function onSubmit(event: Event): void {
    event.preventDefault();
    playing.remember();
    void startClock(session, chosen.deck(), playing.name());
  }

  return (
    <div class="columns clock-setup">
      <form class="panel" onSubmit={onSubmit}>
        <EndingNotice />
        <DeckChoice
          Sample={SampleCard}
          value={chosen.deck()}
          refusal={chosen.refusal()}
          onChoose={chosen.choose}
        />
        <NameField
          label={t.run.firstTry.name}
          name={playing.typed()}
          known={[...new Set([...times().map(({ name }) => name), ...playing.known()])]}
          onName={playing.type}
        />
        <WaysBack
          href={deckHref('clock/', chosen.deck())}
          fits={(run) => isClockOn(run, list())}
          label={t.clock.resume}
          name={playing.name()}
        />
        <button class="button primary" disabled={!drawn() || chosen.isLoading()}>
          {t.words.start}
        </button>
      </form>
      <section class="panel centred">
        <h2>{t.clock.bestTimes}</h2>
        <Show
          when={times().length > 0}
          fallback={
            <p class="big-time unmirrored" aria-hidden="true">
              –:––
            </p>
          }
        >
          <table class="table">
            <tbody>
              <For each={times()}>
                {(best) => (
                  <tr
                    data-best-time={best.name}
                    aria-current={isBy(best, playing.name()) || undefined}
                  >
                    <th scope="row">
                      <PlayerName name={best.name} />
                    </th>
                    <td class="number" translate="no">
                      {formatTime(best.elapsedMs)}
                    </td>
                  </tr>
                )}
              </For>
            </tbody>
          </table>
        </Show>
        <p>
          <Changing text={fill(t.clock.pitch, { n: askedIn(chosen.deck()) })} />
        </p>
        <MakerLink />
      </section>
    </div>
  );
}
