import { expect, it } from 'vitest';
import { drawCode, isCode, tidyCode } from '#recognizer/rules/room/code.ts';
import { range } from '#lib/list.ts';
import { seeded } from '#lib/random.ts';
import { simulate } from './simulation.ts';

const MINUTE = 60_000;
const names = ({ view }) => view.members.map(({ name, isAway }) => (isAway ? `(${name})` : name));

it('draws codes of five characters, with no vowel and no look-alike', () => {
  const random = seeded(1);
  const codes = range(500).map(() => drawCode(random));
  expect(codes.every(isCode)).toBe(true);
  expect(codes.join()).not.toMatch(/[AEIOUYL012568]/);
});

it.each(['bk7mx', ' BK7 MX\n', 'b-k-7-m-x', 'ＢＫ７ＭＸ', 'http://a.b/room/?code=BK7MX.'])(
  'reads the code in %j',
  (typed) => expect(tidyCode(typed)).toBe('BK7MX'),
);

it('lets nobody into a room that is not there, nor open one that is', () => {
  const sim = simulate();
  expect(sim.hello('join', 'Ann').reason).toBe('no-room');
  expect(sim.hello('return', 'Ann').reason).toBe('gone');
  expect(sim.room).toBeUndefined();
  sim.open({ Ann: 0 });
  expect(sim.hello('open', 'Bo').reason).toBe('code-taken');
});

it('gives a name and a seat only to the device that took them, and tells nobody its key', () => {
  const sim = simulate();
  const [ann, bo] = sim.open({ Ann: 0, Bo: 0 });
  expect(sim.hello('join', ' bO', { key: 'other' }).reason).toBe('name-taken');
  bo.drop();
  expect(sim.hello('return', 'Bo', { key: 'other' }).reason).toBe('gone');
  expect(names(ann)).toEqual(['Ann', '(Bo)']);
  bo.connect();
  expect(names(ann)).toEqual(['Ann', 'Bo']);
  expect(JSON.stringify([ann.heard, bo.heard])).not.toContain('key');
});

it('moves a seat to a newer socket, unless that asks only for a seat not in use', () => {
  const sim = simulate();
  const [ann] = sim.open({ Ann: 0 });
  expect(sim.hello('return', 'Ann', { ifAway: true }).reason).toBe('seated');
  expect(ann.reason).toBeUndefined();
  const again = sim.hello('open', 'Ann');
  expect([ann.reason, again.id, names(again)]).toEqual(['replaced', ann.id, ['Ann']]);
});

it('takes 40 players and a display, each with a look of their own', () => {
  const sim = simulate();
  const [host] = sim.open(Object.fromEntries(range(40).map((n) => [`P${n}`, 0])));
  expect(sim.hello('join', 'Late').reason).toBe('full');
  host.send({ type: 'display', isDisplay: true });
  expect(sim.hello('join', 'Late').reason).toBeUndefined();
  expect(sim.hello('join', 'Later').reason).toBe('full');
  host.send({ type: 'display', isDisplay: false });
  expect(host.reason).toBe('no-place');
  expect(new Set(host.view.members.map(({ look }) => look)).size).toBe(41);
});

it('locks out newcomers but not members, and tells one who was removed while away', () => {
  const sim = simulate();
  const [ann, bo, cy] = sim.open({ Ann: 0, Bo: 0, Cy: 0 });
  ann.send({ type: 'lock', isLocked: true });
  for (const device of [bo, cy]) device.drop();
  ann.send({ type: 'remove', id: cy.id });
  for (const device of [bo, cy]) device.connect();
  expect([bo.reason, cy.reason, sim.hello('join', 'Di').reason]).toEqual([
    undefined,
    'removed',
    'locked',
  ]);
});

it('shows a sleeping phone as away within nine seconds', () => {
  const sim = simulate();
  const [ann, bo] = sim.open({ Ann: 0, Bo: 0 });
  bo.isAsleep = true;
  sim.wait(9000);
  expect(names(ann)).toEqual(['Ann', '(Bo)']);
});

it('makes each newcomer wait for the host after a removal', () => {
  const sim = simulate();
  const [ann, bo, cy] = sim.open({ Ann: 0, Bo: 0, Cy: 0 });
  ann.send({ type: 'remove', id: bo.id });
  const [again, di] = [sim.hello('join', 'Bob'), sim.hello('join', 'Di')];
  sim.wait(60_000);
  again.send({ type: 'lock', isLocked: true });
  expect([again.view, names(ann), cy.view.applicants]).toEqual([undefined, ['Ann', 'Cy'], []]);
  const [first, second] = ann.view.applicants;
  ann.send({ type: 'decline', id: first.id });
  ann.send({ type: 'admit', id: second.id });
  expect([again.reason, names(di), ann.view.applicants]).toEqual([
    'declined',
    ['Ann', 'Cy', 'Di'],
    [],
  ]);
  sim.hello('join', 'Ed').drop();
  expect(ann.view).toMatchObject({ applicants: [], isLocked: false });
});

it('moves an away seat to another device if the host agrees, with its finds', () => {
  const sim = simulate();
  const [ann, bo] = sim.open({ Ann: 0, Bo: 0 });
  ann.start({ kind: 'race' });
  ann.send({ type: 'lock', isLocked: true });
  sim.wait(3000);
  bo.find(1000);
  bo.drop();
  const tablet = sim.hello('join', 'bo', { key: 'tablet' });
  expect([tablet.view, ann.view.applicants]).toMatchObject([undefined, [{ wantsSeat: true }]]);
  ann.send({ type: 'admit', id: ann.view.applicants[0].id });
  tablet.find(2000);
  bo.connect();
  expect([tablet.id, bo.reason, ann.view.game.players[1].score]).toEqual([bo.id, 'moved', 2]);
});

it('gives nobody the host’s seat, nor one whose owner is back', () => {
  const sim = simulate();
  const [ann, bo] = sim.open({ Ann: 0, Bo: 0 });
  for (const device of [ann, bo]) device.drop();
  expect(sim.hello('join', 'Ann', { key: 'other' }).reason).toBe('name-taken');
  const other = sim.hello('join', 'Bo', { key: 'other' });
  for (const device of [ann, bo]) device.connect();
  ann.send({ type: 'admit', id: ann.view.applicants[0].id });
  expect([other.reason, bo.reason]).toEqual(['name-taken', undefined]);
});

it('knows somebody who leaves and joins again from the same device', () => {
  const sim = simulate();
  const [, bo] = sim.open({ Ann: 0, Bo: 0 });
  bo.send({ type: 'leave' });
  expect(sim.hello('join', 'Bo').id).toBe(bo.id);
});

it('lets the longest-present player start games after 30 seconds, and nothing more', () => {
  const sim = simulate();
  const [ann, bo, cy, di] = sim.open({ Ann: 0, Bo: 0, Cy: 0, Di: 0 });
  for (const device of [ann, bo]) device.drop();
  sim.wait(29_999);
  expect(di.view.standInId).toBeNull();
  sim.wait(1);
  expect(di.view).toMatchObject({ hostId: ann.id, standInId: cy.id });
  for (const type of ['remove', 'promote', 'lock', 'end']) {
    cy.reason = undefined;
    cy.send({ type, id: ann.id, isLocked: true });
    expect(cy.reason).toBe('not-host');
  }
  for (const winner of [cy, di]) {
    cy.start({ kind: 'race' });
    for (let point = 0; point < 5; point++) {
      sim.wait(3000);
      winner.find(900);
    }
    sim.wait(600);
  }
  ann.connect();
  expect(di.view).toMatchObject({ hostId: ann.id, standInId: null });
  expect(ann.report.map(({ kind, scores }) => `${kind} ${scores[0].name}`)).toEqual([
    'first Cy',
    'first Di',
  ]);
  expect(sim.room.unsaved).toEqual([]);
});

it('has nobody stand in for a display, even one that has left', () => {
  const sim = simulate();
  const [ann, bo] = sim.open({ Ann: 0, Bo: 0 });
  ann.send({ type: 'display', isDisplay: true });
  ann.send({ type: 'leave' });
  sim.wait(60 * MINUTE);
  bo.start();
  expect([bo.reason, bo.view.standInId]).toEqual(['not-host', null]);
  ann.connect();
  ann.send({ type: 'promote', id: bo.id });
  expect(ann.view.hostId).toBe(bo.id);
});

it('has a stand-in at once for a playing host who leaves, and ends with a host who leaves it empty', () => {
  const sim = simulate();
  const [ann, bo] = sim.open({ Ann: 0, Bo: 0 });
  ann.send({ type: 'leave' });
  expect(bo.view).toMatchObject({ hostId: ann.id, standInId: bo.id });
  bo.send({ type: 'leave' });
  ann.connect();
  ann.send({ type: 'leave' });
  expect(sim.room).toBeUndefined();
});

it('goes ten minutes after the last member, or after two hours without a game', () => {
  const sim = simulate();
  const [ann] = sim.open({ Ann: 0 });
  ann.drop();
  sim.wait(10 * MINUTE - 1);
  ann.connect();
  expect(ann.reason).toBeUndefined();
  ann.drop();
  sim.wait(10 * MINUTE);
  expect(sim.room).toBeUndefined();

  const [bo] = sim.open({ Bo: 0 });
  sim.wait(119 * MINUTE);
  expect(bo.reason).toBeUndefined();
  sim.wait(MINUTE);
  expect([sim.room, bo.reason]).toEqual([undefined, 'idle']);
});

/** Bo plays games, each to one point, after the host's device has fallen asleep. */
function playWithoutHost(games) {
  const sim = simulate();
  const [ann, bo] = sim.open({ Ann: 0, Bo: 0 });
  ann.start();
  ann.isAsleep = true;
  for (let game = 0; game < games; game++) {
    if (game > 0) bo.start();
    sim.wait(3000);
    bo.find(500);
    sim.wait(3 * MINUTE);
  }
  return [sim, ann, bo];
}

it.each([1, 2])('holds %i games that its host lacks for a day, and no longer', (games) => {
  const [sim, ann, bo] = playWithoutHost(games);
  bo.drop();
  sim.wait(23 * 60 * MINUTE);
  ann.connect();
  expect(ann.report.map(({ scores }) => scores[0].finds)).toEqual(Array(games).fill(1));
  sim.wait(3000);
  ann.drop();
  sim.wait(10 * MINUTE);
  expect(sim.room).toBeUndefined();

  const [forgotten, , guest] = playWithoutHost(games);
  forgotten.wait(120 * MINUTE);
  expect([guest.reason, forgotten.room.connections]).toEqual(['idle', []]);
  forgotten.wait(22 * 60 * MINUTE);
  expect(forgotten.room).toBeUndefined();
});
