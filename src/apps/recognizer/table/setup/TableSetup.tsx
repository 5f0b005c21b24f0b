import { createMemo, Index, Show, untrack, type JSX } from 'solid-js';
import { fill } from '../../../../i18n/text.ts';
import { range } from '../../../../lib/list.ts';
import { knownSpelling } from '../../../../lib/name.ts';
import { isPlainEnter } from '../../../../platform/input/keys.ts';
import { Choice } from '../../../../ui/Choice.tsx';
import type { Question } from '../../../../ui/Confirm.tsx';
import { StartOrResume } from '../../../../ui/StartOrResume.tsx';
import { useSaved, useStore } from '../../../../ui/store.ts';
import { useChosenDeck } from '../../decks/address.ts';
import { useDrawings } from '../../decks/drawings.ts';
import { SampleCard } from '../../decks/SampleCard.tsx';
import { NameField } from '../../player/NameField.tsx';
import { scoresIn, SEAT_COUNTS, type TableGame } from '../../rules/table-game.ts';
import { TARGETS } from '../../rules/table.ts';
import { Mascot } from '../../together/Mascot.tsx';
import {
  deckChoice,
  namedWaits,
  rememberWait,
  waitFor,
  waitNameOf,
  type SetupChoices,
} from '../choices.ts';
import type { TableTexts } from '../messages/texts.ts';
import { playersOf, scoreLine } from '../players.ts';
import type { TableStore } from '../store.ts';
import { GameOptions } from './GameOptions.tsx';
import { useKnownNames } from './known-names.ts';
import { NameOffers } from './NameOffers.tsx';
import { WaitSelect } from './WaitSelect.tsx';
import { Recent } from './Recent.tsx';
import { Score } from './Score.tsx';
import './Setup.css';
import { TablePicture } from './TablePicture.tsx';

export interface SetupProps {
  texts: TableTexts;
  t: { pitch: string; recent: string; resume: string; replace: Question };
  /** The ways to the other games. */
  children?: JSX.Element;
}

const ALL_SEATS = range(Math.max(...SEAT_COUNTS));

/** Enter goes on to the next name, and only from the last one to Start. */
function goToNextName(event: KeyboardEvent & { currentTarget: HTMLFormElement }): void {
  const fields = [...event.currentTarget.querySelectorAll<HTMLElement>('[type="text"]')];
  const at = fields.findIndex((field) => field === event.target);
  if (event.key !== 'Enter' || at < 0 || event.isComposing) return;
  const next = fields[at + 1];
  if (next || !isPlainEnter(event)) event.preventDefault();
  if (isPlainEnter(event)) next?.focus();
}

/** The set-up of a duel or a party. It opens as it was last left. */
export function TableSetup(props: SetupProps & { store: TableStore }): JSX.Element {
  const store = untrack(() => props.store);
  const isParty = store.seating === 'party';
  const t = (): TableTexts['table'] => props.texts.table;
  const played = useStore(store.$played, []);
  const [left, remembered] = [useSaved(store.choices), useSaved(namedWaits)];
  const chosen = useChosenDeck(8, () => store.choices.read().deck);
  useDrawings();
  const known = useKnownNames(played);

  const seatCount = createMemo(() => (isParty && left().seatCount) || SEAT_COUNTS[0]);
  const target = createMemo(() => left().target ?? played().at(-1)?.target ?? TARGETS[0]);
  const nameAt = (seat: number): string => (left().names ?? played().at(-1)?.names)?.[seat] ?? '';
  const names = createMemo(() => range(seatCount()).map(nameAt));
  const players = createMemo(() => playersOf(t(), names()));
  const waitAt = (seat: number): number =>
    left().waits?.[seat] || waitFor(remembered(), waitNameOf(names(), seat));

  const choose = (choice: SetupChoices): void =>
    void store.choices.update((now) => ({ ...now, ...choice }));
  const rename = (seat: number, name: string): void =>
    choose({ names: ALL_SEATS.map(nameAt).with(seat, name) });

  function chooseWait(seat: number, seconds: number): void {
    const name = waitNameOf(names(), seat);
    if (name) rememberWait(name, seconds);
    const bySeat = ALL_SEATS.map((each) => left().waits?.[each] ?? 0);
    choose({ waits: bySeat.with(seat, name ? 0 : seconds) });
  }

  let lastFocused: number | undefined;
  function takeName(name: string): void {
    const empty = names().indexOf('');
    rename(Math.min(seatCount() - 1, empty >= 0 ? empty : (lastFocused ?? Infinity)), name);
  }

  function start(): void {
    choose(deckChoice(chosen.deck()));
    store.start({
      names: names().map((name) => knownSpelling(name, known())),
      waits: isParty ? range(seatCount()).map(waitAt) : [],
      deck: chosen.deck(),
      target: target(),
    });
  }

  function question(game: TableGame): Question {
    const score = scoreLine(playersOf(t(), game.names), scoresIn(game));
    return { ...props.t.replace, body: fill(props.t.replace.body, { score }) };
  }

  return (
    <div class="table-setup">
      <div class="panel table-preview">
        <TablePicture
          seating={store.seating}
          names={players().map(({ name }) => name)}
          card={(index) => <SampleCard deck={chosen.deck()} t={props.texts.decks} index={index} />}
        />
        <p class="centred">{props.t.pitch}</p>
      </div>
      <form class="panel" onKeyDown={goToNextName}>
        <Show when={isParty}>
          <Choice
            name="seats"
            legend={t().seatCount}
            hideLegend
            options={SEAT_COUNTS}
            value={seatCount()}
            onChoose={(count) => choose({ seatCount: count })}
          >
            {(n) => fill(t().players, { n })}
          </Choice>
        </Show>
        <div class="table-players">
          <Index each={names()}>
            {(name, seat) => (
              <div onFocusIn={() => (lastFocused = seat)}>
                <Mascot look={seat} />
                <NameField
                  label={fill(t().name, { n: seat + 1 })}
                  placeholder={fill(t().player, { n: seat + 1 })}
                  full={props.texts.words.nameFull}
                  name={name()}
                  known={[]}
                  onName={(typed) => rename(seat, typed)}
                />
                <Show when={isParty}>
                  <WaitSelect
                    t={t()}
                    name={players()[seat]?.name ?? ''}
                    seconds={waitAt(seat)}
                    onChoose={(seconds) => chooseWait(seat, seconds)}
                  />
                </Show>
              </div>
            )}
          </Index>
          <NameOffers t={t()} known={known()} taken={names()} onTake={takeName} />
          <Show when={isParty}>
            <p class="muted">{t().wait.help}</p>
          </Show>
        </div>
        <GameOptions
          texts={props.texts}
          seating={store.seating}
          seatCount={seatCount()}
          target={target()}
          chosen={chosen}
          onChoose={choose}
        >
          <StartOrResume
            games={store.games}
            start={props.texts.words.start}
            resume={props.t.resume}
            question={question}
            onStart={start}
          />
        </GameOptions>
      </form>
      <div class="table-more">
        <Recent locale={props.texts.locale} title={props.t.recent} games={played()}>
          {(game) => <Score players={playersOf(t(), game.names)} scores={scoresIn(game)} />}
        </Recent>
        {props.children}
      </div>
    </div>
  );
}
