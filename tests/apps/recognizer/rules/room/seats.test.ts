import { expect, it } from 'vitest';
import { drawCode, isCode, tidyCode } from '../../../../../src/apps/recognizer/rules/room/code.ts';
import { range } from '../../../../../src/lib/list.ts';
import { seeded } from '../../../../../src/lib/random.ts';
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
  bo.drop();
  expect(sim.hello('join', ' bO', { key: 'other' }).reason).toBe('name-taken');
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

it('hands over to the longest-present player after 30 seconds, or at once if the host leaves', () => {
  const sim = simulate();
  const [ann, bo, cy, di] = sim.open({ Ann: 0, Bo: 0, Cy: 0, Di: 0 });
  for (const device of [ann, bo]) device.drop();
  sim.wait(29_999);
  expect(di.view.hostId).toBe(ann.id);
  sim.wait(1);
  expect(di.view.hostId).toBe(cy.id);
  ann.connect();
  expect(ann.view.hostId).toBe(cy.id);
  cy.send({ type: 'promote', id: di.id });
  expect(ann.view.hostId).toBe(di.id);
  di.send({ type: 'leave' });
  expect([ann.view.hostId, names(ann)]).toEqual([ann.id, ['Ann', '(Bo)', 'Cy']]);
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
