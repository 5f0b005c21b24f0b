import {
  batch,
  createEffect,
  createMemo,
  createSignal,
  onCleanup,
  onMount,
  Show,
  type JSX,
} from 'solid-js';
import { fill } from '#i18n/format.ts';
import { href } from '#i18n/links.ts';
import { t } from '#i18n/texts.ts';
import { keepAwake } from '#platform/awake.ts';
import { useStore } from '#ui/store.ts';
import { openDraft } from '#pad/rules/draft.ts';
import { redoEdit, undoneEdit } from '#pad/rules/edits.ts';
import {
  isUnderWay,
  percentDone,
  positionOf,
  type Edit,
  type Game,
  type Position,
} from '#pad/rules/game.ts';
import { roundCount } from '#pad/rules/table.ts';
import { followGames, openAddress } from '#pad/stores/address.ts';
import { followLayers } from '#platform/page/layers.ts';
import { $game, makeMove } from '#pad/stores/session.ts';
import { Blank, BlankScreen } from '../Blank.tsx';
import { Content, Footer, Header, MainButton, Progress } from '../Frame.tsx';
import { Offer } from '../Offer.tsx';
import { Roster } from '../Players.tsx';
import { Scores } from '../sheet/Scores.tsx';
import { Standings } from '../Standings.tsx';
import { TableEditor } from '../table/TableEditor.tsx';
import { Totals } from '../Totals.tsx';
import { Controls } from './Controls.tsx';
import { Copies } from './Copies.tsx';
import { Final } from './Final.tsx';
import './GameScreen.css';
import { Receiving } from './Receiving.tsx';
import { Stage } from './Stage.tsx';

export function GameScreen(): JSX.Element {
  const [showsScores, setShowsScores] = createSignal(false);
  // An old game takes a moment to be read, in which the page stays as it was prerendered.
  const [mounted, setMounted] = createSignal(false);
  onMount(() => {
    onCleanup(followGames());
    void openAddress().then(({ showsSheet }) =>
      batch(() => {
        setShowsScores(showsSheet);
        setMounted(true);
      }),
    );
  });
  createEffect(() => mounted() && followLayers((name) => setShowsScores(name === 'sheet')));
  const stored = useStore($game, undefined);
  const game = (): Game | undefined => (mounted() ? stored() : undefined);
  const now = createMemo(() => {
    const shown = game();
    return shown && { game: shown, position: positionOf(shown) };
  });

  const isPlaying = createMemo(() => [game()].some((shown) => shown && isUnderWay(shown)));
  createEffect(() => isPlaying() && onCleanup(keepAwake()));

  function progress(): { title: string; percent: number } {
    const { game, position } = now() ?? {};
    if (!game || !position) return { title: t.pad.title, percent: 0 };
    const message = game.correction ? t.pad.correction.title : t.pad.roundOf;
    const round = fill(message, { n: position.table.number, of: roundCount(game) });
    return {
      title: position.stage === 'final' ? t.pad.final.title : round,
      percent: percentDone(game),
    };
  }

  return (
    <Roster players={game()?.players ?? []}>
      <div class="pad" data-stage={now()?.position.stage}>
        <Header icon="back" flagged={Boolean(game()?.correction)}>
          <Progress {...progress()} />
          <button
            class="button"
            type="button"
            disabled={!game()}
            onClick={() => makeMove(openDraft)}
          >
            {t.pad.table.open}
          </button>
          <button
            class="button"
            type="button"
            disabled={!game()}
            onClick={() => setShowsScores(true)}
          >
            {t.pad.scores.open}
          </button>
        </Header>
        <Content showing={[now()?.position.table.number, now()?.position.stage].join()}>
          <Show when={mounted()}>
            <Receiving />
          </Show>
          <Show when={game()}>{(shown) => <Offers game={shown()} />}</Show>
          <Show when={now()} fallback={mounted() && <NoGame />}>
            {(shown) => <Columns game={shown().game} position={shown().position} />}
          </Show>
        </Content>
        <Show
          when={now()}
          fallback={
            <Footer hint={mounted() ? undefined : { message: '' }}>
              <MainButton
                label={mounted() ? t.pad.home.start : t.pad.setup.next}
                onPress={() => location.assign(href('pad/setup/', { step: 1 }))}
              />
            </Footer>
          }
        >
          {(shown) => <Controls game={shown().game} position={shown().position} />}
        </Show>
        <Show when={showsScores() && game()}>
          {(shown) => <Scores game={shown()} onClose={() => setShowsScores(false)} />}
        </Show>
        <Show when={game()}>
          {(shown) => (
            <Show when={shown().draft}>
              {(draft) => <TableEditor game={shown()} draft={draft()} />}
            </Show>
          )}
        </Show>
      </div>
    </Roster>
  );
}

/** What the player may act on: a conflicting copy, or an edit that was taken back. */
function Offers(props: { game: Game }): JSX.Element {
  const undone = (): Edit | undefined =>
    props.game.correction ? undefined : undoneEdit(props.game);
  const said = ({ number }: Edit): string =>
    number ? fill(t.pad.undone.correction, { n: number }) : t.pad.undone.table;
  return (
    <>
      <Show when={props.game.rivals?.[0]}>
        {(rival) => <Copies game={props.game} rival={rival()} />}
      </Show>
      <Show when={undone()}>
        {(edit) => (
          <Offer text={said(edit())}>
            <button class="button" type="button" onClick={() => makeMove(redoEdit)}>
              {t.pad.undone.redo}
            </button>
          </Offer>
        )}
      </Show>
    </>
  );
}

function Columns(props: { game: Game; position: Position }): JSX.Element {
  return (
    <div class="pad-spread">
      <Show when={props.position.stage !== 'final'} fallback={<Final game={props.game} />}>
        <Stage game={props.game} position={props.position} />
        <section class="panel beside so-far">
          <h2>{t.pad.scores.standings}</h2>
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
  return (
    <BlankScreen>
      <h1>{t.pad.game.none}</h1>
      <p>{t.pad.game.noneBody}</p>
    </BlankScreen>
  );
}
