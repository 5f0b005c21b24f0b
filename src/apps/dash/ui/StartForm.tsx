import {
  createMemo,
  createSignal,
  For,
  Index,
  on,
  onCleanup,
  onMount,
  Show,
  type JSX,
} from 'solid-js';
import { Drawing } from '#art/Drawing.tsx';
import type { ChosenDeck } from '#decks/address.ts';
import { titleOf, useFaces } from '#decks/any-deck.tsx';
import { t } from '#i18n/texts.ts';
import { range } from '#lib/list.ts';
import { stepOf } from '#platform/input/keys.ts';
import { Changing } from '#ui/Changing.tsx';
import { Choice } from '#ui/Choice.tsx';
import { Mascot } from '#ui/Mascot.tsx';
import { StartOrResume } from '#ui/StartOrResume.tsx';
import { useSaved } from '#ui/store.ts';
import { MOST_PAIRS } from '../rules/levels.ts';
import { mostPairs } from '../rules/own-deck.ts';
import type { Turns } from '../rules/turns.ts';
import { choices, WAYS, type Way } from '../stores/choices.ts';
import { cardsFrom, openGames, startGame } from '../stores/game.ts';
import { gameIn } from '../stores/open-games.ts';
import { Card } from './Card.tsx';
import { DeckSample } from './DeckSample.tsx';
import { Players } from './Players.tsx';
import { questionBeforeEnding } from './wording.ts';

const [USUAL_PLAYERS, USUAL_PAIRS] = [2, 8];

interface Props {
  way: Way;
  onChoose: (way: Way) => void;
  chosen: ChosenDeck;
}

/** With nothing in focus, Enter and the arrow keys work as if the mode had it. */
function takeKeys(form: HTMLFormElement): void {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== document.body || event.repeat || event.altKey || event.metaKey) return;
    if (event.key === 'Enter') {
      event.preventDefault();
      form.querySelector<HTMLElement>('.primary')?.click();
    } else if (event.key === 'ArrowLeft' || event.key === 'ArrowRight') {
      const radios = [...form.querySelectorAll<HTMLInputElement>('[type="radio"]')];
      const place = radios.findIndex(({ checked }) => checked) + (stepOf(event.key) ?? 0);
      const next = radios.at(place % radios.length);
      next?.focus();
      next?.click();
      event.preventDefault();
    }
  }
  onMount(() => {
    addEventListener('keydown', onKeyDown);
    onCleanup(() => removeEventListener('keydown', onKeyDown));
  });
}

function Rules(props: { byTurns: boolean }): JSX.Element {
  const rules = () =>
    props.byTurns
      ? ([
          ['turtle', t.dash.turns.calm],
          ['star', t.dash.turns.match],
          ['crown', t.dash.turns.most],
        ] as const)
      : ([
          ['clock', t.dash.start.timer],
          ['star', t.dash.start.score],
          ['mountain', t.dash.start.ladder],
        ] as const);
  return (
    <ul class="rules">
      <For each={rules()}>
        {([symbol, rule]) => (
          <li>
            <Drawing id={symbol} />
            {rule}
          </li>
        )}
      </For>
    </ul>
  );
}

/** The start window: the rules, the mode and the start button. */
export function StartForm(props: Props): JSX.Element {
  const kept = useSaved(choices);
  const deck = createMemo(() => props.chosen.deck());
  const faces = useFaces(deck);
  // How many words can be read depends on the screen.
  const [resized, setResized] = createSignal<Event>();
  onMount(() => {
    addEventListener('resize', setResized);
    onCleanup(() => removeEventListener('resize', setResized));
  });
  const own = createMemo(on([deck, resized], ([whole]) => cardsFrom(whole)));
  const most = createMemo(() => {
    const cards = own();
    return cards ? mostPairs(cards) : MOST_PAIRS;
  });
  const turns = (): Turns => ({
    names: range(kept().playerCount ?? USUAL_PLAYERS).map((seat) => kept().names?.[seat] ?? ''),
    pairs: Math.min(kept().pairs ?? USUAL_PAIRS, most()),
    first: 0,
  });
  function hintOf(way: Way): string {
    const cards = own();
    return way === 'classic' && cards ? titleOf(cards.deck) : t.dash.modes[way].hint;
  }
  function start(): void {
    if (props.way === 'twist') startGame({ mode: 'twist' });
    else
      startGame({
        mode: 'classic',
        own: own(),
        turns: props.way === 'turns' ? turns() : undefined,
      });
  }

  const SAMPLES: Record<Way, (index: number) => JSX.Element> = {
    classic: (index) => <DeckSample deck={deck()} index={index} />,
    twist: () => <Card face={{ type: 'patch', colour: 'red' }} />,
    turns: (index) => <Mascot look={index} />,
  };

  return (
    <form ref={takeKeys} class="panel dash-start">
      <h2 class="visually-hidden">{t.dash.start.heading}</h2>
      <div class="dash-rules">
        <Index each={[false, true]}>
          {(byTurns) => (
            <div aria-hidden={byTurns() !== (props.way === 'turns')}>
              <Rules byTurns={byTurns()} />
            </div>
          )}
        </Index>
      </div>
      <Choice
        name="mode"
        legend={t.dash.start.mode}
        hideLegend
        options={WAYS}
        value={props.way}
        onChoose={props.onChoose}
      >
        {(way) => (
          <>
            <span class="sample">{[0, 1].map(SAMPLES[way])}</span>
            <b>{t.dash.modes[way].name}</b>
            <small>
              <Changing text={hintOf(way)} />
            </small>
          </>
        )}
      </Choice>
      <Show
        when={props.way === 'turns'}
        fallback={
          <p id="warning" class="dash-warning">
            {t.dash.start.warning}
          </p>
        }
      >
        <Players turns={turns()} mostPairs={most()} />
      </Show>
      <StartOrResume
        games={openGames}
        start={t.dash.start.button}
        resume={t.dash.start.resume}
        question={(open) => questionBeforeEnding(gameIn(open))}
        describedBy={props.way === 'turns' ? undefined : 'warning'}
        isLoading={props.way !== 'twist' && (props.chosen.isLoading() || !faces())}
        onStart={start}
      />
    </form>
  );
}
