import { createMemo, createSignal, Index, onCleanup, onMount, Show, type JSX } from 'solid-js';
import { fill, plural } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { Changing } from '#ui/Changing.tsx';
import { DistinctName } from '#ui/DistinctName.tsx';
import { isUnderWay, type Game } from '#pad/rules/game.ts';
import { standingsOf, type Entry, type Standing } from '#pad/rules/standings.ts';
import { tablesOf, type Sheet, type Table } from '#pad/rules/table.ts';
import { Mascot } from '../Players.tsx';
import { figure } from '../wording.ts';
import './ScoreTable.css';

interface Props {
  sheet: Sheet | Game;
  /** Without it, the rounds can only be read. */
  onCorrect?: (number: number) => void;
}

/** Like the paper sheet: players across, rounds down. It opens at the round being played. */
export function ScoreTable(props: Props): JSX.Element {
  const [scrolls, setScrolls] = createSignal(false);
  const standings = createMemo(() => standingsOf(props.sheet));
  const closed = (): number => props.sheet.rounds.length;
  const isPlaying = (): boolean => 'stage' in props.sheet && isUnderWay(props.sheet);
  const tables = (): Table[] => tablesOf(props.sheet).slice(0, isPlaying() ? undefined : closed());
  const showsCards = createMemo(() => tables().some(({ number, cards }) => number !== cards));

  const correcting = (at: number): Props['onCorrect'] =>
    at < closed() ? props.onCorrect : undefined;

  function watch(scroller: HTMLElement): void {
    let isPlaced = false;
    // Only an observer knows when a table in a dialog has been given its size.
    const observer = new ResizeObserver(() => {
      setScrolls(scroller.scrollWidth > scroller.clientWidth);
      if (!isPlaced) scroller.querySelector('.now th')?.scrollIntoView({ block: 'nearest' });
      isPlaced = true;
    });
    onMount(() => [scroller, ...scroller.children].forEach((box) => observer.observe(box)));
    onCleanup(() => observer.disconnect());
  }

  return (
    <div class="pad-sheet" classList={{ scrolls: scrolls() }}>
      <div ref={watch} class="scroller" role="group" aria-label={t.pad.scores.title} tabindex="0">
        <table style={{ '--players': standings().length }}>
          <thead>
            <tr>
              <th scope="col">
                <span class="visually-hidden">{t.pad.scores.roundAxis}</span>
              </th>
              <Index each={standings()}>
                {(standing) => <Head standing={standing()} isRanked={closed() > 0} />}
              </Index>
            </tr>
          </thead>
          <tbody>
            <Index each={tables()}>
              {(table, at) => (
                <tr classList={{ now: at === closed() }}>
                  <th scope="row">
                    <Round table={table()} onCorrect={correcting(at)} />
                    <Show when={showsCards()}>
                      <small>
                        <Changing text={plural(t.pad.kinds.cards, table().cards)} />
                      </small>
                    </Show>
                  </th>
                  <Index each={standings()}>
                    {(standing) => <Cell standing={standing()} number={at + 1} />}
                  </Index>
                </tr>
              )}
            </Index>
          </tbody>
        </table>
      </div>
    </div>
  );
}

function Head(props: { standing: Standing; isRanked: boolean }): JSX.Element {
  const note = (): string | undefined => {
    if (props.standing.hasLeft) return t.pad.scores.left;
    return props.isRanked ? fill(t.pad.final.place, { n: props.standing.place }) : undefined;
  };
  return (
    <th scope="col" classList={{ leads: props.isRanked && props.standing.place === 1 }}>
      <Mascot player={props.standing.player} />
      <DistinctName name={props.standing.player.name} />{' '}
      <b translate="no">{figure(props.standing.total)}</b>{' '}
      <small>
        <Changing text={note()} />
      </small>
    </th>
  );
}

function Round(props: { table: Table; onCorrect?: (number: number) => void }): JSX.Element {
  return (
    <Show when={props.onCorrect} fallback={<span translate="no">{props.table.number}</span>}>
      <button
        class="button small"
        type="button"
        translate="no"
        aria-label={fill(t.pad.scores.correct, { n: props.table.number })}
        onClick={() => props.onCorrect?.(props.table.number)}
      >
        {props.table.number}
      </button>
    </Show>
  );
}

function Cell(props: { standing: Standing; number: number }): JSX.Element {
  const entry = (): Entry | undefined => props.standing.entries[props.number - 1];
  const startsNext = (): boolean => props.standing.start.round === props.number + 1;
  const isRight = (): boolean => entry()?.isCorrect === true;
  const points = (): number => entry()?.points ?? 0;
  return (
    <td class="pad-cell" classList={{ right: isRight(), loss: points() < 0 }}>
      <Show when={entry()}>
        {(line) => (
          <Show when={line().guess !== undefined} fallback={<small>{t.pad.scores.lost}</small>}>
            <p translate="no">
              <b>{figure(line().total)}</b>{' '}
              <span class="points unmirrored">{(points() < 0 ? '' : '+') + figure(points())}</span>
            </p>{' '}
            <small>
              <span>
                {t.pad.scores.said} <b translate="no">{line().guess}</b>
              </span>{' '}
              <span>
                {t.pad.scores.won} <b translate="no">{line().tricks}</b>
              </span>
            </small>
          </Show>
        )}
      </Show>
      <Show when={startsNext()}>
        <small>
          <span>{t.pad.scores.from}</span>{' '}
          <b translate="no">{figure(props.standing.start.total)}</b>
        </small>
      </Show>
    </td>
  );
}
