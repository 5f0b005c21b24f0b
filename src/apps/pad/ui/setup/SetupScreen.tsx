import { createEffect, createMemo, createSignal, Match, onCleanup, onMount } from 'solid-js';
import { Show, Switch, type JSX } from 'solid-js';
import { formatPercent } from '../../../../i18n/format.ts';
import { href } from '../../../../i18n/links.ts';
import { fill, plural } from '../../../../i18n/text.ts';
import { Changing } from '../../../../ui/Changing.tsx';
import { useMounted, useSaved, useStore } from '../../../../ui/store.ts';
import type { Texts } from '../../messages/texts.ts';
import { PLAIN_RULES } from '../../rules/house-rules.ts';
import { FEWEST_PLAYERS, join } from '../../rules/players.ts';
import { SETUP_STEPS, type Setup } from '../../rules/setup.ts';
import { fullLength, roundCount, type Start } from '../../rules/table.ts';
import { $leaving, $step, finishSetup, followSetup, goToStep } from '../../stores/setup-step.ts';
import { changeRules, rulesAsLastTime, savedSetup } from '../../stores/setup.ts';
import { Content, Footer, Header, Progress } from '../Frame.tsx';
import { MainButton } from '../MainButton.tsx';
import { Roster } from '../Roster.tsx';
import { beforeNewGame, createAsker } from '../questions.tsx';
import { Clockwise, Ring } from '../Ring.tsx';
import { RuleChoices } from '../RuleChoices.tsx';
import { TextsContext, useTexts } from '../texts.ts';
import { sizeOf } from '../wording.ts';
import { Seating } from './Seating.tsx';
import './SetupScreen.css';
import { Summary } from './Summary.tsx';
import { Who } from './Who.tsx';

export function SetupScreen(props: Texts): JSX.Element {
  return (
    <TextsContext.Provider value={props}>
      <Screen />
    </TextsContext.Provider>
  );
}

function Screen(): JSX.Element {
  const texts = useTexts();
  const { locale, t } = texts;
  const gameHref = href(locale, 'pad/game/');
  onMount(() => onCleanup(followSetup(gameHref)));
  const step = useStore($step, 1);
  const leaving = useStore($leaving, false);
  const stored = useSaved(savedSetup);
  const mounted = useMounted();
  const [ask, Asking] = createAsker();
  const [typed, setTyped] = createSignal('');

  const setup = createMemo<Setup>((last) => (leaving() ? last : stored()), savedSetup.empty);
  const rules = createMemo(() => setup().rules ?? (mounted() ? rulesAsLastTime() : PLAIN_RULES));
  // Continue takes along a name that is still in the field.
  const start = createMemo((): Start => ({
    players: join(setup().players, step() === 1 ? typed() : ''),
    rules: rules(),
  }));
  const percent = (): number => Math.floor((100 * step()) / SETUP_STEPS.length);
  const missing = (): number => FEWEST_PLAYERS - start().players.length;

  function size(): string {
    if (missing() > 0) return plural(locale, t.setup.needed, missing());
    return sizeOf(texts, start().players.length, roundCount(start()));
  }

  let addLeftover = (): boolean => true;

  function goOn(): void {
    if (step() === 1 && !addLeftover()) return;
    if (step() < SETUP_STEPS.length) goToStep(step() + 1);
    else ask(beforeNewGame(texts), () => void finishSetup(gameHref));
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
        <Progress title={fill(t.setup.stepOf, { n: step() })} percent={percent()} />
        <b class="percent" aria-hidden="true" translate="no">
          {formatPercent(locale, percent() / 100)}
        </b>
      </Header>
      <Content showing={String(step())}>
        <div class="pad-spread">
          <Roster players={setup().players}>
            <section class="panel">
              <div class="centred">
                <h1 ref={focusEachStep} tabindex="-1">
                  <Changing text={t.setup.questions[step()]} />
                </h1>
                <Show when={step() < 3}>
                  <p class="lead">
                    <Changing text={step() === 1 ? t.setup.howMany : t.setup.clockwise} />
                  </p>
                </Show>
              </div>
              <Switch
                fallback={
                  <Who
                    players={setup().players}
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
            <Show
              when={step() < 3}
              fallback={
                <RuleChoices
                  rules={rules()}
                  fullLength={fullLength(start())}
                  onChange={changeRules}
                />
              }
            >
              <div class="beside">
                <Ring players={setup().players} dealer={step() === 2 ? 0 : undefined}>
                  <Clockwise />
                </Ring>
              </div>
            </Show>
          </Roster>
        </div>
      </Content>
      <Footer hint={step() === 1 ? { message: mounted() ? size() : '' } : undefined}>
        <Show when={step() > 1}>
          <button class="button" type="button" onClick={() => goToStep(step() - 1)}>
            {t.setup.back}
          </button>
        </Show>
        <MainButton
          label={step() === 3 ? t.setup.start : t.setup.next}
          disabled={missing() > 0 || leaving()}
          onPress={goOn}
        />
      </Footer>
      <Asking />
    </div>
  );
}
