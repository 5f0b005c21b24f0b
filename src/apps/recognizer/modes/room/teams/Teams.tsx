// How teams are shown. Their players wear the team's colour and mascot.
import { createMemo, For, Show, type JSX } from 'solid-js';
import { numberLocale, t } from '#i18n/texts.ts';
import { itemAt } from '#lib/list.ts';
import { colourOf, Mascot } from '#ui/Mascot.tsx';
import type { GameView, MemberView } from '#recognizer/rules/room/protocol.ts';
import { teamsOf, type TeamResult } from '#recognizer/rules/room/results.ts';
import type { RoomProps } from '../parts.tsx';
import './Teams.css';

/** The first six mascots. */
const NAMES = ['cat', 'dog', 'turtle', 'bird', 'butterfly', 'ladybird'] as const;

export const teamName = (team: number): string => t.room.teams.names[itemAt(NAMES, team)];

type Wearer = Pick<MemberView, 'look' | 'team'>;

export const lookOf = ({ look, team }: Wearer): number => team ?? look;

/** Somebody's mascot. A screen reader is told the team that it stands for. */
export function MascotOf(props: { who: Wearer }): JSX.Element {
  return (
    <>
      <Mascot look={lookOf(props.who)} />
      <Show when={props.who.team !== undefined}>
        <span class="visually-hidden">{teamName(lookOf(props.who))}: </span>
      </Show>
    </>
  );
}

const figure = (value: number, maximumFractionDigits = 0): string =>
  value.toLocaleString(numberLocale(), { maximumFractionDigits });

interface Props extends RoomProps {
  game: GameView;
  class: string;
  /** Shows how each score comes about. */
  withSums?: boolean;
}

/** The teams from first to last. Each keeps its element as they change places. */
export function TeamScores(props: Props): JSX.Element {
  const results = createMemo(() => teamsOf(props.game));
  const ownTeam = (): number | undefined =>
    props.game.players.find(({ id }) => id === props.room.id)?.team;
  const sumOf = ({ points, size }: TeamResult): string => `${figure(points)} ÷ ${figure(size)} =`;
  return (
    <ol class={props.class} aria-label={t.room.teams.label}>
      <For each={results().map(({ team }) => team)}>
        {(team) => (
          <Show when={results().find((result) => result.team === team)}>
            {(result) => (
              <li
                class={colourOf(team)}
                aria-current={team === ownTeam() || undefined}
                data-team={teamName(team)}
                data-value={result().score}
              >
                <Mascot look={team} />
                <span class="name">{teamName(team)}</span>
                <b class="unmirrored" translate="no">
                  <Show when={props.withSums}>
                    <small>{sumOf(result())} </small>
                  </Show>
                  {figure(result().score, props.withSums ? 2 : 1)}
                </b>
              </li>
            )}
          </Show>
        )}
      </For>
    </ol>
  );
}
