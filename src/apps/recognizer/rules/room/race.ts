// A race: the same cards for everybody, each at their own pace.
import { deal, DEAL_VERSION, type Deal } from '../deal.ts';
import { deckOf } from '../own/deck.ts';
import { RELOAD_MS } from './limits.ts';
import type { Move, Setup } from './protocol.ts';
import type { Member, Race } from './state.ts';

export const raceDeal = ({ deck, cardCount }: Setup, seed: number): Deal =>
  deal({ deck: deckOf(deck), dealVersion: DEAL_VERSION, seed, cardCount });

export const startRace = (setup: Setup, ids: number[], seed: number, at: number): Race => ({
  kind: 'race',
  seed,
  startsAt: at,
  answers: raceDeal(setup, seed).answers,
  lanes: ids.map((id) => ({ id, score: 0, ms: null })),
});

export function found(
  race: Race,
  id: number,
  { from, symbols, ms }: Extract<Move, { type: 'found' }>,
): Race {
  const lane = race.lanes.find((other) => other.id === id);
  const score = from + symbols.length;
  if (!lane || from > lane.score || score <= lane.score) return race;
  if (symbols.some((symbol, index) => symbol !== race.answers[from + index])) return race;
  const moved = { id, score, ms: score === race.answers.length ? ms : null };
  return { ...race, lanes: race.lanes.map((other) => (other === lane ? moved : other)) };
}

/** Once somebody has finished, the race waits only for those who are here. */
export function raceEndsAt({ lanes }: Race, members: readonly Member[]): number {
  if (lanes.every(({ ms }) => ms === null)) return Infinity;
  const racing = members.filter(({ id }) =>
    lanes.some((lane) => lane.id === id && lane.ms === null),
  );
  return Math.max(...racing.map(({ awayAt }) => (awayAt ?? Infinity) + RELOAD_MS));
}
