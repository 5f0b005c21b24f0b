import { createMemo, For, Index, Show, type JSX } from 'solid-js';
import { fill, unmirrored } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { Changing } from '#ui/Changing.tsx';
import { Choice } from '#ui/Choice.tsx';
import {
  KIND_NAMES,
  kindOf,
  packAllows,
  score,
  type Flaw,
  type Kind,
  type KindName,
} from '#pad/rules/kind.ts';
import { tablesOf, type Start } from '#pad/rules/table.ts';
import { chooseKind } from '#pad/stores/setup.ts';
import { figure } from '../wording.ts';
import './Game.css';
import { OwnGame } from './OwnGame.tsx';

/** Step 1: which game is played. */
export function GameChoice(props: { kind: Kind }): JSX.Element {
  function choose(name: KindName): void {
    chooseKind(name);
    // On a phone its fields are below the players, out of sight.
    queueMicrotask(() => document.querySelector('.pad-own')?.scrollIntoView({ block: 'nearest' }));
  }
  return (
    <div class="pad-kinds">
      <Choice
        name="kind"
        legend={t.pad.kinds.which}
        hideLegend
        options={KIND_NAMES}
        value={props.kind.name}
        onChoose={choose}
      >
        {(name) => t.pad.kinds.names[name]}
      </Choice>
    </div>
  );
}

/** How the chosen game goes. One with a flaw has no hands or example to show. */
export function Game(props: { start: Start; isSound: boolean }): JSX.Element {
  const kind = (): Kind => kindOf(props.start);
  return (
    <section class="panel">
      <h2 class="centred">
        <Changing text={t.pad.kinds.names[kind().name]} />
      </h2>
      <Show when={kind().name === 'own'}>
        <OwnGame kind={kind()} />
      </Show>
      <Show when={props.isSound}>
        <Hands start={props.start} />
        <Example kind={kind()} />
      </Show>
    </section>
  );
}

/** Why a game cannot start with this many players. */
export function flawText(flaw: Flaw, kind: Kind, players: number): string {
  const { flaws } = t.pad.kinds;
  if (flaw.reason === 'seats') return t.pad.setup.refusals.sixAtMost;
  if (flaw.reason !== 'scoring')
    return fill(flaws[flaw.reason], { pack: kind.pack, n: packAllows(kind, players) });
  const { guess, tricks } = flaw;
  const [right, wrong] = [tricks, guess].map((n) => figure(score(kind, n, tricks)));
  return fill(flaws.scoring, { guess, tricks, right: String(right), wrong: String(wrong) });
}

/** "10, 9 … 1 … 10": the first two hands, the one at which they turn, and the last. */
function outlineOf(hands: number[]): string {
  if (hands.length <= 5) return unmirrored(hands.join(', '));
  const ends = [hands[0], hands.at(-1)];
  const turns = [Math.min(...hands), Math.max(...hands)].filter((n) => !ends.includes(n));
  return unmirrored([hands.slice(0, 2).join(', '), ...turns, hands.at(-1)].join(' … '));
}

/** A bar for each round, as high as its hand. */
export function Hands(props: { start: Start }): JSX.Element {
  const hands = createMemo(() => tablesOf(props.start).map(({ cards }) => cards));
  const most = (): number => Math.max(...hands());
  return (
    <figure class="pad-hands">
      <figcaption>
        <span>
          <Changing text={fill(t.pad.kinds.handsFrom, { n: kindOf(props.start).pack })} />
        </span>{' '}
        <b class="unmirrored" translate="no">
          {outlineOf(hands())}
        </b>
      </figcaption>
      <svg
        viewBox={`0 0 ${hands().length} ${most()}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <Index each={hands()}>
          {(cards, at) => <rect x={at} y={most() - cards()} width="1" height={cards()} />}
        </Index>
      </svg>
    </figure>
  );
}

/** "20 + 2 × 10 = 40", without the parts that count nothing in this game. */
function sumOf(kind: Kind, guess: number, tricks: number): string {
  const { correct, trick, wrongTrick, off } = kind.scoring;
  const parts = [
    { times: guess === tricks ? 1 : 0, points: correct },
    { times: tricks, points: guess === tricks ? trick : wrongTrick },
    { times: Math.abs(guess - tricks), points: off },
  ].filter(({ times, points }) => times * points !== 0);
  const terms = parts.map(({ times, points }, at) => {
    const sign = points < 0 ? '−' : '+';
    const lead = at > 0 ? ` ${sign} ` : sign.replace('+', '');
    return `${lead}${times > 1 ? `${times} × ` : ''}${Math.abs(points)}`;
  });
  const total = figure(score(kind, guess, tricks));
  return [...new Set([terms.join('') || total, total])].join(' = ');
}

const EXAMPLES = [
  { guess: 2, tricks: 2 },
  { guess: 1, tricks: 3 },
];

function Example(props: { kind: Kind }): JSX.Element {
  return (
    <ul class="pad-example">
      <For each={EXAMPLES}>
        {({ guess, tricks }) => (
          <li classList={{ right: guess === tricks }}>
            <span>{fill(t.pad.kinds.example, { guess, tricks })}</span>{' '}
            <b class="unmirrored" translate="no">
              {sumOf(props.kind, guess, tricks)}
            </b>
          </li>
        )}
      </For>
    </ul>
  );
}
