import { createEffect, createMemo, createSignal, Match, Show, Switch, type JSX } from 'solid-js';
import { formatPercent } from '../../../i18n/format.ts';
import { href } from '../../../i18n/links.ts';
import { fill, plural } from '../../../i18n/text.ts';
import { Confirm } from '../../../ui/Confirm.tsx';
import { useMounted, useSaved, useStore } from '../../../ui/store.ts';
import type { Texts } from '../messages/texts.ts';
import { underWay } from '../rules/game.ts';
import { FEWEST_PLAYERS } from '../rules/players.ts';
import { roundsFor } from '../rules/round.ts';
import { SETUP_STEPS, type Setup } from '../rules/setup.ts';
import { savedGame } from '../stores/game.ts';
import { savedSetup } from '../stores/setup.ts';
import { $leaving, $step, finishSetup, goToStep } from '../stores/setup-step.ts';
import { Content, Footer, Header } from './Frame.tsx';
import { MainButton } from './MainButton.tsx';
import { Clockwise, Ring } from './Ring.tsx';
import { Seating } from './Seating.tsx';
import './SetupScreen.css';
import { RuleSwitches, Summary } from './Summary.tsx';
import { TextsContext, useTexts } from './texts.ts';
import { Who } from './Who.tsx';

export function SetupScreen(props: Texts): JSX.Element {
  return (
    <TextsContext.Provider value={props}>
      <Screen />
    </TextsContext.Provider>
  );
}

function Screen(): JSX.Element {
  const { locale, t } = useTexts();
  const step = useStore($step, 1);
  const leaving = useStore($leaving, false);
  const stored = useSaved(savedSetup);
  const played = useSaved(savedGame);
  const mounted = useMounted();
  const [asking, setAsking] = createSignal(false);

  const setup = createMemo<Setup>((last) => (leaving() ? last : stored()), savedSetup.empty);
  const percent = (): number => Math.floor((100 * step()) / SETUP_STEPS.length);
  const missing = (): number => FEWEST_PLAYERS - setup().players.length;
  const interrupts = (): boolean => !leaving() && Boolean(underWay(played().game));
  const gameHref = href(locale, 'pad/game/');

  function size(): string {
    const players = setup().players.length;
    if (missing() > 0) return plural(locale, t.setup.needed, missing());
    return fill(t.setup.size, { players, rounds: roundsFor(players) });
  }

  let addLeftover = (): boolean => true;

  function goOn(): void {
    if (step() === 1 && !addLeftover()) return;
    if (step() < SETUP_STEPS.length) goToStep(step() + 1);
    else if (interrupts()) setAsking(true);
    else finishSetup(gameHref);
  }

  const focusEachStep = (heading: HTMLElement): void =>
    createEffect((before) => {
      const shown = mounted() && step();
      if (before && shown !== before) heading.focus();
      return shown;
    });

  return (
    <div class="pad setup" classList={{ waiting: !mounted() }}>
      <Header icon="close" title={fill(t.setup.stepOf, { n: step() })} percent={percent()}>
        <b class="percent" aria-hidden="true">
          {formatPercent(locale, percent() / 100)}
        </b>
      </Header>
      <Content showing={String(step())}>
        <div class="spread">
          <section class="panel">
            <div class="centred">
              <h1 ref={focusEachStep} tabindex="-1">
                {t.setup.questions[step()]}
              </h1>
              <Show when={step() < 3}>
                <p class="lead">{step() === 1 ? t.setup.howMany : t.setup.clockwise}</p>
              </Show>
            </div>
            <Switch
              fallback={<Who players={setup().players} onReady={(add) => (addLeftover = add)} />}
            >
              <Match when={step() === 2}>
                <Seating players={setup().players} />
              </Match>
              <Match when={step() === 3}>
                <Summary setup={setup()} />
              </Match>
            </Switch>
          </section>
          <Show when={step() < 3} fallback={<RuleSwitches rules={setup().rules} />}>
            <div class="beside">
              <Ring players={setup().players} dealer={step() === 2 ? 0 : undefined}>
                <Clockwise />
              </Ring>
            </div>
          </Show>
        </div>
      </Content>
      <Footer hint={step() === 1 ? { text: mounted() && size() } : undefined}>
        <Show when={step() > 1}>
          <button class="button" type="button" onClick={() => goToStep(step() - 1)}>
            {t.setup.back}
          </button>
        </Show>
        {/* The browser's Back leads here from a game that has just begun. */}
        <Show when={interrupts() && setup().players.length === 0}>
          <a class="button" href={gameHref}>
            {t.setup.toGame}
          </a>
        </Show>
        <MainButton disabled={missing() > 0 || leaving()} onPress={goOn}>
          {step() === 3 ? t.setup.start : t.setup.next}
        </MainButton>
      </Footer>
      <Show when={asking()}>
        <Confirm
          question={t.replace}
          onYes={() => finishSetup(gameHref)}
          onClose={() => setAsking(false)}
        />
      </Show>
    </div>
  );
}
