// The pad's stored values, for tests that start in the middle of a game.
export const NAMES = ['Ann', 'Ben', 'Cleo', 'Dora', 'Eli', 'Finn'];
export const THREE = NAMES.slice(0, 3);
export const EIGHT = [...NAMES, 'Gus', 'Hana'];
const MASCOTS = ['cat', 'dog', 'turtle', 'fish', 'bird', 'butterfly', 'rocket', 'sun'];
const RULES = { evenGuesses: false, lostTrick: false, quick: false };

const playersOf = (names) => names.map((name, seat) => ({ name, mascot: MASCOTS[seat] }));

/** Rounds from the way a table would write them: `'1 0 1 / 1 0 0'` is guesses, then tricks. */
export function roundsOf(...lines) {
  return lines.map((line) => {
    const [guesses, tricks] = line.split(' / ').map((half) => half.split(' ').map(Number));
    return { guesses, tricks };
  });
}

export const TWO_ROUNDS = roundsOf('1 0 1 / 1 0 0', '2 1 0 / 2 0 0');

/** A whole game's worth of allowed rounds, with right and wrong guesses for everybody. */
export function evening(seats) {
  return Array.from({ length: 60 / seats }, (_, index) => {
    const tricks = Array(seats).fill(0);
    for (let trick = 0; trick <= index; trick++) tricks[(trick * trick + index) % seats]++;
    const guesses = tricks.map((won, seat) => Math.min(won, (seat + index * 2) % 3));
    if (String(guesses) === String(tricks)) guesses[tricks.indexOf(Math.min(...tricks))]++;
    return { guesses, tricks };
  });
}

export function sheetOf(names, rounds, id = 1) {
  return { id, startedAt: id, changedAt: id, players: playersOf(names), rules: RULES, rounds };
}

/** As the first release stored a game, so that each journey also starts with an upgrade. */
export function storedGame(names, rounds, spot = {}) {
  const zeros = names.map(() => 0);
  const start = {
    open: { guesses: zeros, tricks: zeros },
    stage: 'deal',
    turn: 0,
    endedEarly: false,
  };
  const game = { ...sheetOf(names, rounds), ...start, ...spot };
  return { 'pad:game': { version: 1, game } };
}

export const OH_HELL = {
  name: 'ohHell',
  pack: 52,
  hands: 'downUp',
  largest: 10,
  scoring: { correct: 10, trick: 1, wrongTrick: 1, off: 0 },
};

export function storedSetup(names, changedAt = Date.now()) {
  const players = playersOf(names);
  return { 'pad:setup': { version: 1, players, rules: RULES, seed: 57, step: 1, changedAt } };
}
