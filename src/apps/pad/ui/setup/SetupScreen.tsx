import {
  createEffect,
  createMemo,
  createSignal,
  For,
  Index,
  Match,
  onCleanup,
  onMount,
  Show,
  Switch,
  type JSX,
} from 'solid-js';
import { fill, formatPercent, phrase, plural, pluralForm, type Plural } from '#i18n/format.ts';
import { href } from '#i18n/links.ts';
import { t } from '#i18n/texts.ts';
import { Changing } from '#ui/Changing.tsx';
import { useMounted, useSaved, useStore } from '#ui/store.ts';
import { fullLength, PLAIN_RULES, roundCount, type Start } from '#pad/rules/table.ts';
import { flawOf, kindOf, mostPlayers, type Kind } from '#pad/rules/kind.ts';
import { FEWEST_PLAYERS, join } from '#pad/rules/players.ts';
import { rolesOf, SETUP_STEPS, type Setup } from '#pad/rules/setup.ts';
import { $leaving, $step, finishSetup, followSetup, goToStep } from '#pad/stores/setup-step.ts';
import { changeRules, savedSetup, startOf } from '#pad/stores/setup.ts';
import { itemAt } from '#lib/list.ts';
import { Content, Footer, Header, MainButton, Progress, type Hint } from '../Frame.tsx';
import { Roster, Seat } from '../Players.tsx';
import { beforeNewGame, createConfirmation } from '../questions.tsx';
import { Clockwise, Ring } from '../Ring.tsx';
import { RuleChoices } from '../RuleChoices.tsx';
import { sizeOf } from '../wording.ts';
import { flawText, Game, GameChoice, Hands } from './Game.tsx';
import { Seating } from './Seating.tsx';
import './SetupScreen.css';
import { Who } from './Who.tsx';

export function SetupScreen(): JSX.Element {
  const gameHref = href('pad/game/');
  onMount(() => onCleanup(followSetup(gameHref)));
  const step = useStore($step, 1);
  const leaving = useStore($leaving, false);
  const stored = useSaved(savedSetup);
  const mounted = useMounted();
  const [ask, Confirmation] = createConfirmation();
  const [typed, setTyped] = createSignal('');

  const setup = createMemo<Setup>((last) => (leaving() ? last : stored()), savedSetup.empty);
  const chosen = createMemo((): Start =>
    mounted() ? startOf(setup()) : { players: [], rules: PLAIN_RULES },
  );
  const kind = (): Kind => kindOf(chosen());
  // Continue takes along a name that is still in the field.
  const start = createMemo((): Start => {
    const { players } = chosen();
    const hasRoom = step() === 1 && players.length < mostPlayers(kind());
    return { ...chosen(), players: hasRoom ? join(players, typed()) : players };
  });
  const percent = (): number => Math.floor((100 * step()) / SETUP_STEPS.length);
  const missing = (): number => FEWEST_PLAYERS - start().players.length;
  const seated = (): number => Math.max(FEWEST_PLAYERS, start().players.length);
  const flaw = createMemo(() => flawOf(kind(), seated()));
  const howMany = (): string => fill(t.pad.setup.howMany, { n: mostPlayers(kind()) });

  function hint(): Hint {
    const found = flaw();
    if (!mounted()) return { message: '' };
    if (found) return { message: flawText(found, kind(), seated()), tone: 'bad' };
    if (missing() > 0) return { message: plural(t.pad.setup.needed, missing()) };
    return { message: sizeOf(start().players.length, roundCount(start())) };
  }

  let addLeftover = (): boolean => true;

  function goOn(): void {
    if (step() === 1 && !addLeftover()) return;
    if (step() < SETUP_STEPS.length) goToStep(step() + 1);
    else ask(beforeNewGame(), () => void finishSetup(gameHref));
  }

  const focusEachStep = (heading: HTMLElement): void =>
    createEffect((before) => {
      const shown = mounted() && step();
      if (before && shown !== before) heading.focus();
      return shown;
    });

  return (
    <div class="pad pad-setup" classList={{ waiting: !mounted() }}>
      <Header icon="close">
        <Progress title={fill(t.pad.setup.stepOf, { n: step() })} percent={percent()} />
        <b class="percent" aria-hidden="true" translate="no">
          {formatPercent(percent() / 100)}
        </b>
      </Header>
      <Content showing={String(step())}>
        <div class="pad-spread">
          <Roster players={setup().players}>
            <section class="panel">
              <Show when={step() === 1}>
                <GameChoice kind={kind()} />
              </Show>
              <div class="centred">
                <h1 ref={focusEachStep} tabindex="-1">
                  <Changing text={t.pad.setup.questions[step()]} />
                </h1>
                <Show when={step() < 3}>
                  <p class="lead">
                    <Changing text={step() === 1 ? howMany() : t.pad.setup.clockwise} />
                  </p>
                </Show>
              </div>
              <Switch
                fallback={
                  <Who
                    players={setup().players}
                    seats={mostPlayers(kind())}
                    onType={setTyped}
                    onReady={(add) => (addLeftover = add)}
                  />
                }
              >
                <Match when={step() === 2}>
                  <Seating players={setup().players} />
                </Match>
                <Match when={step() === 3}>
                  <Summary start={start()} seed={setup().seed} />
                </Match>
              </Switch>
            </section>
            <Switch fallback={<Game start={start()} isSound={!flaw()} />}>
              <Match when={step() === 2}>
                <div class="beside">
                  <Ring players={setup().players} dealer={0}>
                    <Clockwise />
                  </Ring>
                </div>
              </Match>
              <Match when={step() === 3}>
                <RuleChoices
                  rules={start().rules}
                  fullLength={fullLength(start())}
                  onChange={changeRules}
                />
              </Match>
            </Switch>
          </Roster>
        </div>
      </Content>
      <Footer hint={step() === 1 ? hint() : undefined}>
        <Show when={step() > 1}>
          <button class="button" type="button" onClick={() => goToStep(step() - 1)}>
            {t.pad.setup.back}
          </button>
        </Show>
        <MainButton
          label={step() === 3 ? t.pad.setup.start : t.pad.setup.next}
          disabled={missing() > 0 || Boolean(flaw()) || leaving()}
          onPress={goOn}
        />
      </Footer>
      <Confirmation />
    </div>
  );
}

/** Step 3: the table as it will play. `seed` decides the roles. */
function Summary(props: { start: Start; seed: number }): JSX.Element {
  const facts = (): [Plural, number][] => [
    [t.pad.setup.playerCount, props.start.players.length],
    [t.pad.setup.roundCount, roundCount(props.start)],
  ];
  return (
    <>
      <p class="pad-facts">
        <For each={facts()}>
          {([message, n]) => (
            <span>{phrase<JSX.Element>(pluralForm(message, n), { n: <b>{n}</b> })} </span>
          )}
        </For>
      </p>
      <ol class="pad-seats">
        <Index each={props.start.players}>
          {(player, seat) => (
            <li data-player={player().name}>
              <Seat player={player()}>
                <Changing text={t.pad.roles[itemAt(rolesOf(props.seed), seat)]} />
              </Seat>
            </li>
          )}
        </Index>
      </ol>
      <h2 class="centred">
        <Changing text={t.pad.kinds.names[kindOf(props.start).name]} />
      </h2>
      <Hands start={props.start} />
    </>
  );
}
