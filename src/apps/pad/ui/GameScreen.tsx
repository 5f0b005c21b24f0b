import { createEffect, createMemo, createSignal, onCleanup, onMount, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { href } from '../../../i18n/links.ts';
import { fill } from '../../../i18n/text.ts';
import { keepAwake } from '../../../platform/awake.ts';
import { useMounted, useSaved } from '../../../ui/store.ts';
import type { Texts } from '../messages/texts.ts';
import { percentDone, spotOf, underWay, type Game, type Spot } from '../rules/game.ts';
import { roundsFor } from '../rules/round.ts';
import { savedGame } from '../stores/game.ts';
import { takeUpSpare } from '../stores/spare.ts';
import { Blank } from './Blank.tsx';
import { Controls } from './Controls.tsx';
import { Final } from './Final.tsx';
import { Content, Footer, Header } from './Frame.tsx';
import './GameScreen.css';
import { MainButton } from './MainButton.tsx';
import { Scores } from './Scores.tsx';
import { Stage } from './Stage.tsx';
import { Standings } from './Standings.tsx';
import { TextsContext, useTexts } from './texts.ts';
import { Totals } from './Totals.tsx';

export function GameScreen(props: Texts): JSX.Element {
  return (
    <TextsContext.Provider value={props}>
      <Screen />
    </TextsContext.Provider>
  );
}

function Screen(): JSX.Element {
  const { locale, t } = useTexts();
  onMount(takeUpSpare);
  const stored = useSaved(savedGame);
  const mounted = useMounted();
  const [showsScores, setShowsScores] = createSignal(false);
  const now = createMemo(() => {
    const { game } = stored();
    return game && { game, spot: spotOf(game) };
  });

  const isPlaying = createMemo(() => Boolean(underWay(stored().game)));
  createEffect(() => isPlaying() && onCleanup(keepAwake()));

  function title(): string {
    const { game, spot } = now() ?? {};
    if (!game || !spot) return t.title;
    if (spot.stage === 'final') return t.final.title;
    const message = game.correction ? t.correction.title : t.roundOf;
    return fill(message, { n: spot.number, of: roundsFor(game.players.length) });
  }

  return (
    <div class="pad" data-stage={now()?.spot.stage}>
      <Header
        icon="back"
        title={title()}
        percent={percentDone(stored().game)}
        flagged={Boolean(stored().game?.correction)}
      >
        <button class="button" type="button" disabled={!now()} onClick={() => setShowsScores(true)}>
          {t.scores.open}
        </button>
      </Header>
      <Content showing={[now()?.spot.number, now()?.spot.stage].join()}>
        <Show when={now()} fallback={mounted() && <NoGame />}>
          {(shown) => <Spread game={shown().game} spot={shown().spot} />}
        </Show>
      </Content>
      <Show
        when={now()}
        fallback={
          <Footer hint={mounted() ? undefined : { text: '' }}>
            <MainButton onPress={() => location.assign(href(locale, 'pad/setup/', { step: 1 }))}>
              {mounted() ? t.home.start : t.setup.next}
            </MainButton>
          </Footer>
        }
      >
        {(shown) => <Controls game={shown().game} spot={shown().spot} />}
      </Show>
      <Show when={showsScores() && stored().game}>
        {(game) => <Scores game={game()} onClose={() => setShowsScores(false)} />}
      </Show>
    </div>
  );
}

function Spread(props: { game: Game; spot: Spot }): JSX.Element {
  const { t } = useTexts();
  return (
    <div class="spread">
      <Show when={props.spot.stage !== 'final'} fallback={<Final sheet={props.game} />}>
        <Stage game={props.game} spot={props.spot} />
        <section class="panel beside so-far">
          <h2>{t.scores.standings}</h2>
          <Standings sheet={props.game} />
          <Show when={props.game.rounds.length > 0} fallback={<Blank />}>
            <Totals sheet={props.game} />
          </Show>
        </section>
      </Show>
    </div>
  );
}

function NoGame(): JSX.Element {
  const { t } = useTexts();
  return (
    <div class="spread">
      <section class="panel centred">
        <Blank />
        <h1>{t.game.none}</h1>
        <p>{t.game.noneBody}</p>
      </section>
    </div>
  );
}
