// @vitest-environment jsdom
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { BACKUP } from '#recognizer/modes/tournament/backup.ts';
import { enter, obstacleTo } from '#recognizer/modes/tournament/entrants.ts';
import { tournaments } from '#recognizer/modes/tournament/history.ts';
import { createTournamentStore, gameOf } from '#recognizer/modes/tournament/store.ts';
import { range } from '#lib/list.ts';
import { exportBackup, importBackup } from '#platform/storage/backup.ts';
import { builtIn } from '#decks/rules/recipe.ts';
import { inFreshTab, quarantinedTexts, store as put, stored } from '../../../platform/tab.ts';
import openTournaments1 from '../samples/open-tournaments-1.json';
import tournaments1 from '../samples/tournaments-1.json';

inFreshTab();

const written = () => vi.advanceTimersByTimeAsync(100);

describe('a tournament', () => {
  let store;
  const now = () => store.games.$game.get();
  function playTie(...seats) {
    store.playTie();
    const sitOuts = [{ step: 1, until: null, hasMissed: false, wrongPresses: 2 }];
    store.keepProgress({ points: seats.map((seat) => ({ seat, ms: 900 })), sitOuts }, false);
    store.closeTie();
  }

  beforeEach(() => {
    store = createTournamentStore();
    store.start({
      format: 'knockout',
      names: ['A', 'B', 'C'],
      waits: [1, 2, 3],
      deck: builtIn(8),
      target: 5,
    });
  });

  it('seats two players with their waits, and takes a result only from a tie that was won', () => {
    store.playTie();
    const { names, waits } = gameOf(now());
    expect(waits).toEqual(names.map((name) => 'ABC'.indexOf(name) + 1));
    playTie(0, 1);
    expect([now().results, now().tie]).toEqual([[], undefined]);
    playTie(0, 1, 1, 1, 1, 1);
    store.closeTie();
    expect(now().results).toEqual([{ scores: [1, 5], wrongPresses: [2, 0] }]);
  });

  it('corrects a name here and in the set-up, but never to another player’s', () => {
    store.roster.choose({ names: ['A', 'B', 'C'] });
    playTie(0, 0, 0, 0, 0);
    store.rename(1, 'Bo');
    store.rename(2, 'a');
    expect(now()).toMatchObject({ names: ['A', 'Bo', 'C'], results: [{ scores: [5, 0] }] });
    expect(store.roster.$entrants.get()[1]).toMatchObject({ name: 'Bo', wait: 2 });
  });

  it('enters the history when it ends, and leaves it while the final is replayed', async () => {
    store.forfeit(0);
    playTie(0, 0, 0, 0, 0);
    await written();
    expect(stored('tournaments').tournaments).toMatchObject([
      { results: [{ scores: [0, 5], forfeit: true }, { scores: [5, 0] }] },
    ]);
    expect(stored('open-tournaments').games).toEqual([]);
    store.takeBack();
    await written();
    expect(stored('tournaments').tournaments).toEqual([]);
    expect(stored('open-tournaments').games).toMatchObject([{ results: [{ forfeit: true }] }]);
  });

  it('goes into a backup while under way, and an import keeps the copy that came furthest', async () => {
    const early = JSON.parse(await exportBackup(BACKUP, 0));
    store.forfeit(0);
    const later = JSON.parse(await exportBackup(BACKUP, 0));
    store.forfeit(0);
    await importBackup(BACKUP, later);
    expect(stored('open-tournaments').games).toEqual([]);

    localStorage.clear();
    for (const backup of [early, later, early]) await importBackup(BACKUP, backup);
    expect(stored('open-tournaments').games).toMatchObject([{ results: [{ forfeit: true }] }]);
  });
});

it('opens the tournaments of format 1 whole, and goes on with the tie on the table', () => {
  put('tournaments', tournaments1);
  put('open-tournaments', openTournaments1);
  expect(tournaments.recent()).toEqual(tournaments1.tournaments);
  const [{ tie, ...rest }] = openTournaments1.games;
  const resumed = createTournamentStore().games.resume(undefined, () => true);
  expect(resumed).toMatchObject({ ...rest, deck: builtIn(rest.deck) });
  expect(gameOf(resumed)).toMatchObject({ points: tie.points, dealVersion: 2, sitOuts: [] });
  expect(quarantinedTexts()).toEqual([]);
});

it('plays Collect only where one of the two has help', () => {
  const tournament = createTournamentStore();
  const order = {
    names: ['A', 'B', 'C'],
    waits: [],
    shown: [0, 3, 0],
    deck: builtIn(8),
    target: 5,
  };
  tournament.start({ ...order, format: 'league' });
  const ties = [0, 1, 2].map(() => {
    tournament.playTie();
    const { names, kind, shown } = gameOf(tournament.games.$game.get());
    tournament.forfeit(0);
    return `${names.toSorted().join('')} ${kind} ${names[shown.indexOf(3)] ?? '-'}`;
  });
  expect(ties.sort()).toEqual(['AB collect B', 'AC duel -', 'BC collect B']);
});

it('leaves help with its player when another is removed', () => {
  const { roster } = createTournamentStore();
  roster.choose({ names: ['A', 'B', 'C'] });
  roster.chooseHelp(1, { wait: 2, shown: 3 });
  roster.remove(0);
  expect(roster.$entrants.get()).toEqual([
    { name: 'B', wait: 2, shown: 3 },
    { name: 'C', wait: 0, shown: 0 },
  ]);
});

describe('entering names', () => {
  it.each([
    'Ann, Ben ,Zoë',
    'Ann\r\nBen\r\n\r\nZoë\r\n',
    '1. Ann\n2) Ben\n- Zoe\u0308',
    'ann\tBen;Zoë',
  ])('reads %j as three', (typed) => {
    expect(enter([], typed, ['Ann'])).toEqual({ names: ['Ann', 'Ben', 'Zoë'], left: '' });
  });

  it('hands back a name that is taken, or one too many', () => {
    expect(enter(['Ann'], ' ANN', [])).toMatchObject({
      names: ['Ann'],
      problem: { kind: 'taken' },
    });
    expect(enter(range(15).map(String), 'x, y, z', [])).toMatchObject({
      left: 'y, z',
      problem: { kind: 'full' },
    });
  });

  it('says what keeps a tournament from starting', () => {
    const kindOf = (format, count) => obstacleTo(format, range(count))?.kind;
    expect([2, 3, 16].map((count) => kindOf('knockout', count))).toEqual([
      'few',
      undefined,
      undefined,
    ]);
    expect([8, 9].map((count) => kindOf('league', count))).toEqual([undefined, 'league']);
  });
});
