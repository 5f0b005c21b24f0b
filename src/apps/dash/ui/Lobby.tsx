import { createSignal, Show, type JSX } from 'solid-js';
import { useChosenDeck } from '#decks/address.ts';
import { DeckChoice, MakerLink } from '#decks/DeckChoice.tsx';
import { builtIn, type DeckRecipe } from '#decks/rules/recipe.ts';
import { keyOf } from '#decks/store.ts';
import { href } from '#i18n/links.ts';
import { t } from '#i18n/texts.ts';
import { Changing } from '#ui/Changing.tsx';
import { StorageNotices } from '#ui/StorageNotices.tsx';
import { useSaved } from '#ui/store.ts';
import type { Mode } from '../rules/levels.ts';
import { choices, choose, type Way } from '../stores/choices.ts';
import { times } from '../stores/records.ts';
import { DeckSample } from './DeckSample.tsx';
import { Ladder } from './Ladder.tsx';
import { RecordTimes, TopScores } from './Records.tsx';
import { StartForm } from './StartForm.tsx';
import './Lobby.css';

/** The page between games: the start window, the deck, and the records of the chosen mode. */
export function Lobby(): JSX.Element {
  const kept = useSaved(choices);
  const chosen = useChosenDeck(builtIn(8), () => choices.read().deck);
  const [isPicked, setPicked] = createSignal(false);
  const hasOwnDeck = (): boolean => chosen.deck().kind === 'own';

  /** Twist takes no deck, so a link to a new one opens on Classic. */
  function way(): Way {
    const { mode = 'classic', deck } = kept();
    if (mode !== 'twist' || isPicked() || !hasOwnDeck()) return mode;
    return deck && JSON.stringify(deck) === JSON.stringify(keyOf(chosen.deck())) ? mode : 'classic';
  }

  function chooseWay(mode: Way): void {
    setPicked(true);
    choose(chosen.isKnown() ? { mode, deck: keyOf(chosen.deck()) } : { mode });
  }

  function chooseDeck(deck: DeckRecipe): void {
    choose({ mode: way(), deck: keyOf(deck) });
    chosen.choose(deck);
  }

  function rankedMode(): Mode | undefined {
    if (way() === 'twist') return 'twist';
    return way() === 'classic' && !hasOwnDeck() ? 'classic' : undefined;
  }

  return (
    <main class="stack">
      <StorageNotices />
      <div class="columns">
        <StartForm way={way()} onChoose={chooseWay} chosen={chosen} />
        <div class="stack">
          <Show when={way() !== 'twist' || chosen.refusal()}>
            <section class="panel dash-deck">
              <DeckChoice
                hideSize
                Sample={DeckSample}
                value={chosen.deck()}
                refusal={chosen.refusal()}
                onChoose={chooseDeck}
              />
              <Show when={way() === 'classic' && hasOwnDeck()}>
                <p class="muted">{t.dash.start.unranked}</p>
              </Show>
              <Show when={!rankedMode()}>
                <MakerLink />
              </Show>
            </section>
          </Show>
          <Show when={rankedMode()}>{(mode) => <Records mode={mode()} />}</Show>
          <a class="button" href={href('dash/help/')}>
            {t.dash.start.help}
          </a>
        </div>
      </div>
    </main>
  );
}

function Records(props: { mode: Mode }): JSX.Element {
  const bests = useSaved(times);
  const Panel = (panel: { title: string; children: JSX.Element }): JSX.Element => (
    <section class="panel">
      <h2>
        {panel.title}{' '}
        <small class="muted">
          <Changing text={t.dash.modes[props.mode].name} />
        </small>
      </h2>
      {panel.children}
    </section>
  );
  return (
    <>
      <Panel title={t.dash.records.scores}>
        <TopScores mode={props.mode} />
      </Panel>
      <Panel title={t.dash.records.rounds}>
        <Ladder mode={props.mode} bests={bests().rows} />
        <details>
          <summary>{t.dash.records.times}</summary>
          <RecordTimes mode={props.mode} bests={bests().rows} />
        </details>
      </Panel>
    </>
  );
}
