// The computer, playing whole games through the real rules. GAMES=2000 prints the manual's figures.
import { describe, expect, it } from 'vitest';
import { median, range } from '#lib/list.ts';
import { builtIn } from '#decks/rules/recipe.ts';
import { deckOf } from '#recognizer/rules/any-deck.ts';
import { computerPress } from '#recognizer/rules/computer.ts';
import { GAMES } from '#recognizer/rules/games/list.ts';
import { levelToSkipTo, orderAgainst } from '#recognizer/rules/ladder.ts';
import { LEVELS } from '#recognizer/rules/rivals.ts';
import { symbolsAt } from '#recognizer/rules/table-cards.ts';

const GAME_COUNT = Number(process.env.GAMES ?? 30);
const NEW = { points: [], sitOuts: [] };

function opened(kind, terms, { size = 8, progress = NEW } = {}) {
  const [rules, deck] = [GAMES[kind], deckOf(builtIn(size))];
  const waitsMs = terms.levels.map(() => 0);
  const setup = { seed: 1, target: rules.lengths[0], waitsMs, ...terms };
  const state = rules.move(deck, rules.start(deck, setup, progress), { type: 'turn', at: 0 });
  return { rules, deck, setup, state, now: 0 };
}

/** Plays to the end. Each press comes with the view in which it was made, and its verdict. */
function played(...order) {
  const { rules, deck, setup, state: first } = opened(...order);
  let [state, now] = [first, 0];
  const presses = [];
  while (!rules.view(state, now).isOver) {
    const press = computerPress({ rules, deck, setup, state, now });
    now = Math.min(press?.at ?? Infinity, rules.dueAt(state, now));
    state = rules.move(deck, state, { type: 'tick', at: now });
    if (press?.at !== now || rules.view(state, now).isOver) continue;
    const [view, verdict] = [rules.view(state, now), rules.verdictOf(deck, state, press)];
    if (!verdict) throw new Error(`Seed ${setup.seed} has a press that is ignored`);
    presses.push({ ...press, view, verdict });
    state = rules.move(deck, state, { type: 'press', ...press });
    state = rules.move(deck, state, { type: 'settle', at: now });
  }
  const progress = rules.progress(state);
  const standings = rules.standings({ names: setup.levels.map(String), ...setup, ...progress });
  return { presses, ...progress, winner: standings.findIndex(({ hasWon }) => hasWon) };
}

/** Against somebody who never presses. */
const findsOf = (level, more = {}, size = 8) =>
  range(GAME_COUNT).flatMap((seed) =>
    played('collect', { levels: [level, 0], seed, ...more }, { size }).points.map(({ ms }) => ms),
  );

const print = (...figures) => process.env.GAMES && console.log(...figures);

describe('the computer', () => {
  it.each(['collect', 'shed'])('beats the level below it at %s, from either seat', (kind) => {
    const shares = LEVELS.slice(1).map((level) => {
      const wins = range(GAME_COUNT).filter((game) => {
        const levels = game % 2 ? [level - 1, level] : [level, level - 1];
        return played(kind, { levels, seed: 1e4 * level + game }).winner === game % 2;
      });
      return wins.length / GAME_COUNT;
    });
    print(kind, shares);
    expect(Math.min(...shares)).toBeGreaterThanOrEqual(0.6);
  });

  it('needs from about 9 s a find to 1.2 s, and varies', () => {
    const finds = LEVELS.map((level) => findsOf(level));
    const medians = finds.map(median);
    print('medians', medians);
    expect(medians[0] / 9000).toBeCloseTo(1, 0.7);
    expect(medians[7] / 1200).toBeCloseTo(1, 0.7);
    for (const times of finds) expect(Math.max(...times)).toBeGreaterThan(2 * Math.min(...times));
  });

  it('is quicker with fewer symbols, and with an easier card', () => {
    const [full, easier, few] = [findsOf(3), findsOf(3, { shown: [3] }), findsOf(3, {}, 3)];
    print('level 3', [full, easier, few].map(median));
    expect(median(easier)).toBeLessThan(0.8 * median(full));
    expect(median(few)).toBeLessThan(0.8 * median(easier));
  });

  it.each(['duel', 'collect', 'shed', 'team-up'])(
    'presses only what it could see in %s',
    (kind) => {
      const { hasWaits, hasMiddle } = GAMES[kind];
      const help = { waitsMs: [0, hasWaits ? 2000 : 0], shown: [hasMiddle ? 3 : 0] };
      const presses = range(12).flatMap(
        (seed) => played(kind, { levels: [3, 6], seed, ...help }).presses,
      );
      for (const { seat, symbol, at, view } of presses) {
        expect(view.seats[seat]).toMatchObject({ isFaceUp: true, isDone: false, sitsOutMs: 0 });
        expect(at).toBeGreaterThan(view.turnedAt + help.waitsMs[seat] + 400);
        expect(symbolsAt(view.cards, seat)).toContain(symbol);
      }
      const slips = presses.filter(({ verdict }) => verdict === 'wrong').length;
      expect(slips).toBeGreaterThan(0);
      expect(slips / presses.length).toBeLessThan(0.2);
    },
  );

  it('makes no press that is ignored, even at its quickest', () => {
    for (const seed of range(60))
      expect(played('shed', { levels: [8, 8], seed, target: 15 }, { size: 3 }).winner).not.toBe(-1);
  });

  it('makes no plan while its card is face down', () => {
    const situation = opened('collect', { levels: [0, 8], waitsMs: [0, 3000] });
    expect(computerPress({ ...situation, now: 2999 })).toBeUndefined();
    expect(computerPress({ ...situation, now: 3000 }).at).toBeGreaterThan(3400);
  });

  it.each(['collect', 'shed'])('goes on the same from any point of %s', (kind) => {
    const order = { levels: [4, 0], seed: 3 };
    const { points, presses } = played(kind, order);
    expect(presses).toHaveLength(points.length);
    for (const count of range(points.length)) {
      const progress = { points: points.slice(0, count), sitOuts: [] };
      expect(played(kind, order, { progress }).points).toEqual(points);
    }
  });

  it('takes up a search where it was stopped, but needs time to move its hand', () => {
    const situation = opened('collect', { levels: [0, 1] });
    const press = computerPress(situation);
    expect(computerPress({ ...situation, lookedMs: 2000 })).toEqual({
      ...press,
      at: press.at - 2000,
    });
    expect(computerPress({ ...situation, lookedMs: 60_000 }).at).toBe(450);
  });
});

describe('skipping ahead on the ladder', () => {
  const game = (level, seats, ms, size = 8) => ({
    ...orderAgainst(level, 'Ann', builtIn(size)),
    points: [...seats].map((seat) => ({ seat: Number(seat), ms })),
  });

  it.each([
    ['a quick, clear win', game(1, '00000', 2000), 6],
    ['the same in Shed', game(2, '010000', 2000), 6],
    ['the same time on easy cards', game(1, '00000', 2000, 3), 3],
    ['a win that suits the next rival', game(1, '00000', 6000), undefined],
    ['a close win', game(1, '1100000', 2000), undefined],
    ['a loss', game(1, '011111', 2000), undefined],
    ['a win at the top', game(8, '00000', 600), undefined],
  ])('after %s', (_, won, level) => expect(levelToSkipTo(won)).toBe(level));
});
