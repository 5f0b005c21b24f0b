// @vitest-environment jsdom
import { describe, expect, it, vi } from 'vitest';
import { BACKUP } from '#recognizer/table/backup.ts';
import { parties } from '#recognizer/table/history.ts';
import { orderOf } from '#recognizer/modes/party/order.ts';
import { createPartyStore } from '#recognizer/modes/party/store.ts';
import { bestOf, playedOf, scoresIn } from '#recognizer/rules/table-game.ts';
import {
  namedHelp,
  rememberNames,
  rememberHelp,
  renameHelp,
  seated,
  helpFor,
} from '#recognizer/table/choices.ts';
import { range } from '#lib/list.ts';
import { BACKUP_FORMAT, exportBackup, importBackup } from '#platform/storage/backup.ts';
import { readyDeck } from '#decks/own.ts';
import { builtIn } from '#decks/rules/recipe.ts';
import { inFreshTab, quarantinedTexts, store, stored } from '../../../platform/tab.ts';
import duelChoices1 from '../samples/duel-choices-1.json';
import partyChoices1 from '../samples/party-choices-1.json';
import waits1 from '../samples/waits-1.json';
import duels1 from '../samples/duels-1.json';
import openDuels1 from '../samples/open-duels-1.json';
import openParties1 from '../samples/open-parties-1.json';
import parties1 from '../samples/parties-1.json';

inFreshTab();

const order = { kind: 'collect', names: ['Ann', 'Ben'], waits: [], deck: builtIn(8), target: 5 };
const sitOuts = [{ step: 2, until: 1500, hasMissed: true, wrongPresses: 3 }];
const progressOf = (...seats) => ({ points: seats.map((seat) => ({ seat, ms: 900 })), sitOuts });
const written = () => vi.advanceTimersByTimeAsync(100);

it('stores a won game once, with its wrong presses, apart from the rankings', async () => {
  const duel = createPartyStore();
  duel.start({ ...order, kind: 'duel' });
  duel.keepProgress(progressOf(0, 1, 1, 1, 1), false);
  await written();
  expect(stored('parties')).toBeNull();
  duel.keepProgress(progressOf(0, 1, 1, 1, 1, 1), false);
  duel.keepProgress(progressOf(0, 1, 1, 1, 1, 1), false);
  await written();
  expect(stored('parties').parties).toMatchObject([
    { kind: 'duel', names: ['Ann', 'Ben'], deal: 2, wrongPresses: [3, 0] },
  ]);
  expect([stored('results'), stored('open-parties').games]).toEqual([null, []]);
});

it('goes on after a reload, with its sit-outs, but not after leaving', async () => {
  const party = createPartyStore();
  party.start(order);
  party.keepProgress(progressOf(0, 1), true);
  expect(createPartyStore().games.resume()).toMatchObject(progressOf(0, 1));
  await party.games.close();
  expect(createPartyStore().games.resume()).toBeUndefined();
});

it.each([
  [{ kind: 'collect', target: 15 }, 57],
  [{ kind: 'shed', target: 15, piles: [30, 30] }, 59 + 16],
  [{ kind: 'team-up', target: 30 }, 148 + 16],
])('takes as much of a long list as %o can ask', (terms, count) => {
  const party = createPartyStore();
  const deck = readyDeck({ name: '', items: range(300).map((n) => [`word ${n}`]) });
  party.start({ ...order, ...terms, deck });
  expect(party.games.$game.get().deck.items).toHaveLength(count);
});

it('drops no game, name or wait by a count', () => {
  const game = { ...order, kind: 'collect', seed: 1, points: progressOf(0, 0, 0, 0, 0).points };
  for (const n of range(202)) {
    parties.keep({ ...game, startedAt: n });
    rememberNames([`P${n}`]);
    rememberHelp(`P${n}`, { wait: 1, shown: 0 });
  }
  const lists = [parties.recent(), seated.read().names, namedHelp.read().waits];
  expect(lists.map(({ length }) => length)).toEqual([202, 202, 202]);
});

describe('what was stored while duels and parties were apart', () => {
  const RELEASED = { duels: duels1, parties: parties1 };
  const WHOLE = [
    ...parties1.parties.map((party) => ({ ...party, kind: 'collect' })),
    ...duels1.duels.map(({ deal, points, ...duel }) => ({
      ...duel,
      kind: 'duel',
      waits: [],
      dealVersion: deal,
      points: points.map((seat) => ({ seat, ms: 0 })),
    })),
  ];
  async function expectWhole() {
    expect(await parties.all()).toHaveLength(WHOLE.length);
    expect(await parties.all()).toEqual(expect.arrayContaining(WHOLE));
    expect(quarantinedTexts()).toEqual([]);
  }

  it('opens whole, and is one list from the first write', async () => {
    for (const [key, value] of Object.entries(RELEASED)) store(key, value);
    await expectWhole();
    await parties.change((games) => games);
    expect([stored('duels'), stored('parties').version]).toEqual([null, 2]);
    await expectWhole();
  });

  it('imports whole, and only once', async () => {
    const backup = { format: BACKUP_FORMAT, version: 1, data: RELEASED };
    expect(await importBackup(BACKUP, backup)).toMatchObject({ added: 4, bad: 0, unknown: 0 });
    expect(await importBackup(BACKUP, backup)).toMatchObject({ added: 0 });
    await expectWhole();
  });

  it('goes into a new backup before any write', async () => {
    for (const [key, value] of Object.entries(RELEASED)) store(key, value);
    const backup = JSON.parse(await exportBackup(BACKUP, 0));
    localStorage.clear();
    await importBackup(BACKUP, backup);
    await expectWhole();
  });

  it('opens each set-up as it was left, and as one from the first choice', () => {
    store('duel-choices', duelChoices1);
    store('party-choices', partyChoices1);
    store('waits', waits1);
    const opened = (kind) => {
      const party = createPartyStore();
      party.open(kind);
      return party.roster;
    };
    const summary = ({ $entrants, choices }) => [
      ...$entrants.get().map(({ name, wait }) => `${name} ${wait}`),
      choices.read().target,
    ];
    expect(summary(opened('duel'))).toEqual(['Ann 3', 'Ben 2', 15]);
    expect(summary(opened('collect'))).toEqual(['Ann 3', ' 2', 'Zoë 0', 10]);
    opened('duel').choose({ target: 5 });
    for (const kind of ['duel', 'collect']) expect(opened(kind).choices.read().target).toBe(5);
    expect(quarantinedTexts()).toEqual([]);
  });

  it.each([
    ['duel', 'open-duels', openDuels1, 'duel', [1, 2]],
    ['party', 'open-parties', openParties1, 'collect', [0, 1, 1]],
  ])('resumes a %s', async (_, key, sample, kind, scores) => {
    store(key, sample);
    const { deal, ...game } = sample.games[0];
    history.replaceState(null, '', `/?game=${game.startedAt}`);
    const party = createPartyStore();
    await Promise.all([party.resume(), written()]);
    const resumed = party.games.$game.get();
    expect(resumed).toEqual({
      ...game,
      deck: builtIn(game.deck),
      kind,
      dealVersion: deal,
      sitOuts: [],
    });
    expect([scoresIn(resumed), quarantinedTexts()]).toEqual([scores, []]);
  });
});

describe('the game that a set-up orders', () => {
  const ENTRANTS = ['Ann', 'Mia', 'Cy'].map((name, seat) => ({
    name,
    wait: seat,
    shown: 3 + seat,
  }));
  const LEFT = { seatCount: 3, levels: [0, 0, 6], piles: [8, 0, 12], target: 10, teams: ['Owls'] };
  const ordered = (choices, deck = builtIn(8)) => orderOf({ ...LEFT, ...choices }, ENTRANTS, deck);

  it.each([
    ['duel', { names: ['Ann', 'Mia'], waits: [] }],
    ['big-screen', { names: ['Owls', ''], waits: [] }],
    [
      'collect',
      { names: ['Ann', 'Mia', ''], waits: [0, 1, 0], shown: [3, 4, 0], levels: [0, 0, 6] },
    ],
  ])('has only the terms of %s', (kind, terms) => {
    expect(ordered({ kind })).toEqual({ kind, deck: builtIn(8), target: 10, ...terms });
  });

  it('has piles in Shed, and no easier card that is as large as the deck’s', () => {
    expect(ordered({ kind: 'shed' }, builtIn(4))).toMatchObject({
      piles: [0, 0, 12],
      shown: [3, 0, 0],
    });
  });

  it('seats a person when the only one’s seat is taken away', () => {
    expect(ordered({ seatCount: 2, levels: [2, 3, 0] })).toMatchObject({
      names: ['Ann', ''],
      levels: [0, 3],
    });
  });
});

it('keeps a big screen’s game only while it is won, and its teams out of the names', async () => {
  const party = createPartyStore();
  party.start({ ...order, kind: 'big-screen', names: ['Owls', '', '', '', '', 'Cats'] });
  party.call({ type: 'pass' });
  range(5).forEach(() => party.call({ type: 'point', seat: 5 }));
  await written();
  expect(parties.recent().map(scoresIn)).toEqual([[0, 0, 0, 0, 0, 5]]);
  party.call({ type: 'take-back' });
  await written();
  expect([parties.recent(), seated.read().names]).toEqual([[], undefined]);
  expect(createPartyStore().games.resume()).toMatchObject({ passes: [0], points: { length: 4 } });
  for (const type of ['point', 'take-back', 'point']) party.call({ type, seat: 5 });
  await written();
  expect(parties.recent()).toHaveLength(1);
});

describe('an easier card', () => {
  const shownIn = ({ $entrants }) => $entrants.get().map(({ shown }) => shown);

  it('stays with a seat whose name is edited, and then follows the name', () => {
    const party = createPartyStore();
    party.roster.rename(0, 'Mi');
    party.roster.chooseHelp(0, { shown: 3 });
    party.roster.rename(0, 'Mia');
    expect(shownIn(party.roster)).toEqual([3, 0]);
    party.start({ ...order, names: ['Mia', 'Mama'], waits: [0, 2], shown: [3, 0] });
    party.roster.choose({ names: ['Mama', 'Mia'] });
    expect(shownIn(party.roster)).toEqual([0, 3]);
  });

  it('outlasts a game that has none', () => {
    rememberHelp('Ann', { wait: 1, shown: 4 });
    createPartyStore().start({ ...order, kind: 'duel' });
    expect(helpFor('Ann')).toEqual({ wait: 1, shown: 4 });
  });
});

describe('a wait', () => {
  const waitsIn = ({ $entrants }) => $entrants.get().map(({ wait }) => wait);
  const type = (roster, seat, ...steps) => steps.forEach((name) => roster.rename(seat, name));

  it('is remembered by name, and by seat for the nameless and for a namesake', () => {
    createPartyStore().start({ ...order, names: ['Ann', '', 'ann'], waits: [3, 2, 1] });
    expect(helpFor('ANN').wait).toBe(3);
    expect(stored('party-choices').waits).toEqual([0, 2, 1]);
  });

  it('stays with its seat while the name is edited, also through a known name and a reload', () => {
    const { roster } = createPartyStore();
    rememberHelp('An', { wait: 5, shown: 0 });
    type(roster, 0, 'Ana');
    roster.chooseHelp(0, { wait: 3 });
    type(roster, 0, 'An', 'A', '', 'A', 'An', 'Ann', 'Anna');
    expect(waitsIn(roster)).toEqual([3, 0]);
    expect(waitsIn(createPartyStore().roster)).toEqual([3, 0]);
  });

  it('gives way to that of somebody who has played before', () => {
    const party = createPartyStore();
    party.start({ ...order, names: ['Mama', 'Mia'], waits: [3, 0] });
    party.roster.choose({ names: ['Mama', 'Mia'] });
    type(party.roster, 0, '', 'M', 'Mia');
    type(party.roster, 1, '', 'M', 'Mama');
    expect(waitsIn(party.roster)).toEqual([0, 3]);
  });

  it('goes to whoever is named after it was chosen', () => {
    const { roster } = createPartyStore();
    rememberNames(['Ben']);
    roster.chooseHelp(1, { wait: 2 });
    type(roster, 1, 'B', 'Ben');
    expect(waitsIn(roster)).toEqual([0, 2]);
  });
});

it('keeps a pile with its name, in any seat and at any length', () => {
  const { roster, start } = createPartyStore();
  const now = () => orderOf(roster.choices.read(), roster.$entrants.get(), builtIn(8));
  roster.choose({ kind: 'shed', names: ['Ann', 'Mia'], target: 5 });
  roster.chooseHelp(1, { pileShare: 3 / 5 });
  expect(now().piles).toEqual([0, 3]);
  start(now());
  roster.rename(1, 'Ann');
  roster.rename(0, 'Mia');
  roster.choose({ target: 15 });
  expect(now().piles).toEqual([9, 0]);
});

it('keeps a team’s best with its deck, whatever that is called', () => {
  const items = range(13).map((n) => [`word ${n}`]);
  const on = (id, name) => ({
    ...order,
    kind: 'team-up',
    target: 30,
    deck: { kind: 'own', id, name, items, isPlane: true },
  });
  const history = [playedOf({ ...on('a', 'Words'), ...progressOf(0, 1, 0, 1), isTimeUp: true })];
  expect([on('a', 'Renamed'), on('b', 'Words')].map((one) => bestOf(history, one))).toEqual([
    2,
    undefined,
  ]);
});

it('gives a new name the old one’s help, unless it has its own', () => {
  rememberHelp('Mya', { wait: 0, shown: 3 });
  rememberHelp('Dad', { wait: 2, shown: 0 });
  for (const name of ['Mia', 'Dad']) renameHelp('Mya', name);
  expect(['Mia', 'Dad'].map((name) => helpFor(name).shown)).toEqual([3, 0]);
});
