import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrivalRound } from '#pad/rules/changes.ts';
import { addLatecomer, bringBack, dealersIn, draftOf, letLeave } from '#pad/rules/draft.ts';
import { objectionTo, rename, saveDraft, withPlayer } from '#pad/rules/draft.ts';
import { isOver, positionOf } from '#pad/rules/game.ts';
import {
  goOn,
  guessAndGoOn,
  guesser,
  setGuess,
  startCorrection,
  takeBack,
} from '#pad/rules/moves.ts';
import { lastEdit, redoAll } from '#pad/rules/edits.ts';
import { kindOf, mostPlayers, PATTERNS, READY_MADE } from '#pad/rules/kind.ts';
import { namesOf } from '#pad/rules/players.ts';
import { filledIn } from '#pad/rules/round.ts';
import { standingsOf } from '#pad/rules/standings.ts';
import { tablesOf } from '#pad/rules/table.ts';
import { savedGames, withGames } from '#pad/stores/games.ts';
import { decodeGame, encodeGame } from '#pad/stores/link.ts';
import { range, sum } from '#lib/list.ts';
import { seeded, shuffled } from '#lib/random.ts';
import { open } from '#platform/storage/format.ts';
import { enter, gameIn, ownKind, repeat, sheetOf } from '../table.ts';
import { Notebook } from './notebook.ts';

function dice(seed) {
  const random = seeded(seed);
  const below = (count) => Math.floor(random() * count);
  return {
    below,
    chance: (share) => random() < share,
    pick: (items) => items[below(items.length)],
    shuffle: (items) => shuffled(items, random),
  };
}

/** A ready-made game or one of a table's own, for any table that it takes. */
function anyGame({ below, chance, pick }, rules) {
  const points = () => below(21) - 10;
  const own = ownKind({
    pack: 24 + below(chance(0.8) ? 30 : 97),
    hands: pick(PATTERNS),
    largest: chance(0.5) ? 0 : 1 + below(12),
    scoring: { correct: points(), trick: points(), wrongTrick: points(), off: points() },
  });
  const kind = chance(0.5) ? own : pick(Object.values(READY_MADE));
  return gameIn(kind, 3 + below(mostPlayers(kind) - 2), rules);
}

/** Any tricks that add up. */
function anyTricks({ pick }, { seats, cards }) {
  const winners = range(cards).map(() => pick(seats));
  return range(12).map((player) => winners.filter((winner) => winner === player).length);
}

/** What might happen at a table, as edits to a draft. */
function anyDraft({ below, chance, pick, shuffle }, game) {
  const name = () => `Guest ${below(1e9)}`;
  const anyone = (draft) => below(draft.players.length);
  const edits = [
    (draft) => rename(game, draft, anyone(draft), name()),
    (draft) => ({ ...draft, order: shuffle(draft.order) }),
    (draft) => ({ ...draft, dealer: pick(dealersIn(game, draft)) }),
    (draft) => {
      const late = pick(['zero', 'level']);
      return withPlayer(addLatecomer(draft), draft.players.length, { name: name(), late });
    },
    (draft) => letLeave(game, draft, pick(draft.order.filter((p) => !draft.leaving.includes(p)))),
    (draft) => bringBack(draft, anyone(draft)),
    (draft) => {
      const rule = pick(['evenGuesses', 'lostTrick', 'quick', 'everySecond']);
      return { ...draft, rules: { ...draft.rules, [rule]: !draft.rules[rule] } };
    },
    (draft) => {
      const stopAfter = chance(0.5) ? 0 : Math.min(79, game.rounds.length + 1 + below(12));
      return { ...draft, rules: { ...draft.rules, stopAfter } };
    },
  ];
  return range(1 + below(2)).reduce((draft) => pick(edits)(draft), draftOf(game));
}

/** All that a player can see of a game. */
function seen(game) {
  const { stage, turn, table, round } = positionOf(game);
  return { ...sheetOf(game), stage, turn, table, round: filledIn(round, table) };
}

function expectReadBack(game) {
  const stored = JSON.parse(JSON.stringify({ version: 3, ...withGames([game]) }));
  const { value, losses } = open(savedGames.format, stored);
  expect([losses, value]).toEqual([0, withGames([game])]);
  expect(seen(decodeGame(encodeGame(game)))).toEqual(seen({ ...game, correction: undefined }));
}

function changeTable(roll, game, notebook) {
  const [before, draft] = [draftOf(game), anyDraft(roll, game)];
  if (objectionTo(game, draft)) return game;
  const seating = ({ order, leaving, dealer }) => [order, leaving, dealer].join(';');
  if (seating(before) !== seating(draft))
    notebook.reseat(draft, arrivalRound(game) > game.rounds.length + 1);
  notebook.rules = draft.rules;
  notebook.names = namesOf(draft.players);
  draft.players.forEach(({ late }, player) => late === 'level' && notebook.level.add(player));
  return saveDraft(game, draft);
}

function correctAny(roll, game, notebook) {
  const at = roll.below(notebook.lines.length);
  const line = notebook.lines[at];
  line.guesses = range(12).map(() => roll.below(line.cards + 1));
  line.tricks = anyTricks(roll, line);
  return goOn(enter(goOn(enter(startCorrection(game, at + 1), line.guesses)), line.tricks));
}

function backAndForth(roll, game) {
  let [back, steps] = [game, 0];
  for (let left = roll.below(60); left > 0 && takeBack(back) !== back; left--) {
    if (!lastEdit(back)) steps++;
    back = takeBack(back);
  }
  const again = repeat(goOn, steps, redoAll(back));
  expect(seen(again)).toEqual(seen(game));
  return again;
}

test('a random evening ends with the totals of a plain sum, however much is taken back', async () => {
  const met = { changes: 0, latecomers: 0, leavers: 0 };
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const roll = dice(seed);
      let game = anyGame(roll);
      const notebook = new Notebook(namesOf(game.players), game.rules, kindOf(game));
      let guesses = [];

      while (!isOver(game)) {
        if (roll.chance(0.15)) game = changeTable(roll, game, notebook);
        if (roll.chance(0.04) && game.rounds.length > 0) game = correctAny(roll, game, notebook);
        if (roll.chance(0.04)) game = backAndForth(roll, game);
        const { stage, table } = positionOf(game);
        expect([table.seats, table.cards]).toEqual([notebook.seats(), notebook.cards]);

        const [player, guess] = [
          guesser(game) ?? roll.pick(table.seats),
          roll.below(table.cards + 1),
        ];
        if (stage === 'guess') {
          const next = guessAndGoOn(game, guess);
          if (next !== game) guesses[player] = guess;
          game = next;
        } else if (stage === 'results') {
          guesses[player] = guess;
          const tricks = anyTricks(roll, table);
          game = goOn(enter(setGuess(game, player, guess), tricks));
          notebook.close({ guesses: range(12).map((seat) => guesses[seat] ?? 0), tricks });
          expect(isOver(game)).toBe(notebook.isOver());
          guesses = [];
        } else {
          game = goOn(game);
        }
      }

      const standings = standingsOf(backAndForth(roll, game));
      const totals = Object.fromEntries(standings.map(({ player, total }) => [player.name, total]));
      expect(totals).toEqual(notebook.totals());
      for (const { index, correct } of standings)
        expect(correct).toBe(notebook.correctRounds(index));
      expectReadBack(game);
      met.changes += game.changes.length;
      met.latecomers += standings.filter(({ player }) => player.late).length;
      met.leavers += standings.filter(({ hasLeft }) => hasLeft).length;
    }),
    { numRuns: 150 },
  );
  expect(Math.min(...Object.values(met))).toBeGreaterThan(50);
});

test('no order of presses and edits, even in rounds taken back, breaks a game', async () => {
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const roll = dice(seed);
      let game = anyGame(roll, { quick: true });
      for (let press = 0; press < 200; press++) {
        const { stage, table } = positionOf(game);
        if (roll.chance(0.15) && !isOver(game)) {
          const draft = anyDraft(roll, game);
          if (!objectionTo(game, draft)) game = saveDraft(game, draft);
        } else if (roll.chance(0.04)) {
          game = repeat(takeBack, roll.below(25), game);
        } else if (roll.chance(0.02)) {
          game = startCorrection(game, roll.below(5));
        } else if (guesser(game) === undefined) {
          game = goOn(stage === 'results' ? enter(game, anyTricks(roll, table)) : game);
        } else {
          game = guessAndGoOn(game, roll.below(table.cards + 1));
        }
        if (press % 20 === 0) expectReadBack(game);
      }
      tablesOf(game).forEach(({ seats, cards, kind }, at) => {
        expect(game.kind ? [3, 4, 5, 6, 7, 8] : [3, 4, 5, 6]).toContain(new Set(seats).size);
        expect(seats.length * cards).toBeLessThanOrEqual(kind.pack);
        if (game.rounds[at]) expect(sum(game.rounds[at].tricks)).toBe(cards);
      });
    }),
    { numRuns: 60 },
  );
});
