// Seasons, and seeded games like a real table's, in which about half of the guesses are correct.
import { finishedGame } from '#pad/rules/game.ts';
import { mascotFor } from '#pad/rules/players.ts';
import { newSeason } from '#pad/rules/season.ts';
import { PLAIN_RULES, tablesOf } from '#pad/rules/table.ts';
import { range } from '#lib/list.ts';
import { scramble } from '#lib/random.ts';

export const TABLE = ['Ann', 'Ben', 'Cleo', 'Dora'];
export const WEEK = 7 * 86_400_000;
export const START = Date.UTC(2026, 0, 8, 12);

export const seasonOf = (terms = {}, id = 1) =>
  newSeason(
    {
      name: 'Thursdays',
      span: { from: START, until: START + 53 * WEEK },
      regulars: TABLE,
      aliases: [],
      ...terms,
    },
    id,
    START,
  );

export function evening(week, names = TABLE, { kind, stopAfter = 0 } = {}) {
  let draws = 0;
  const draw = (below) => scramble(scramble(Math.round(100 * week)) + ++draws) % below;
  const players = names.reduce(
    (seated, name) => [...seated, { name, mascot: mascotFor(name, seated) }],
    [],
  );
  const start = { players, rules: { ...PLAIN_RULES, stopAfter }, ...(kind && { kind }) };
  const rounds = tablesOf(start).map(({ cards }) => {
    const winners = range(cards).map(() => draw(names.length));
    const tricks = names.map((_, seat) => winners.filter((winner) => winner === seat).length);
    const miss = () => [0, 0, 0, 0, 0, 1, -1, 1, -1, draw(2) ? 2 : -2][draw(10)];
    return { guesses: tricks.map((won) => Math.min(cards, Math.max(0, won + miss()))), tricks };
  });
  const startedAt = START + Math.round(week * WEEK) + 6 * 3_600_000 + draw(7_200_000);
  const changedAt = startedAt + 3_600_000 + draw(3_600_000);
  return finishedGame({ id: draw(2 ** 32), startedAt, changedAt, ...start, changes: [], rounds });
}
