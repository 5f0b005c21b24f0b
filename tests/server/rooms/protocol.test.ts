// One suite for both hosts, over real sockets and in real time. The tests run side by side on one
// server, so every refusal also happens next to rooms that are playing.
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { MOST_A_MINUTE, REVEAL_MS } from '#recognizer/rules/room/limits.ts';
import { encode, USUAL_SETUP } from '#recognizer/rules/room/protocol.ts';
import { placesOf, teamsOf } from '#recognizer/rules/room/results.ts';
import { range } from '#lib/list.ts';
import { serve } from '#server/serve.ts';
import { builtIn } from '#decks/rules/recipe.ts';
import { scores, setupOf } from '../../apps/recognizer/rules/room/simulation.ts';
import { connect, finishRace, hello, newCode, newKey, openRoom, proxyTo } from './client.ts';
import { startWorkers, WRANGLER } from './workers.ts';

const HOSTS = {
  Node: () => serve({ folder: 'public', base: '/sub/' }),
  Workers: () => startWorkers('https://site.example'),
};

const resultOf = (device) =>
  device.until(({ view }) => view.game.stage !== 'running' && placesOf(view.game));

describe.concurrent.each(Object.keys(HOSTS))('rooms on %s', (host) => {
  let server;
  beforeAll(async () => void (server = await HOSTS[host]()), 60_000);
  afterAll(() => server.close());

  it('plays first to find through a lost socket, waking from hibernation where it can', async () => {
    const [ann, first] = await openRoom(server, 'Ann', 'Bo');
    const proxy = await proxyTo(server.url, 250);
    let bo = first;
    ann.start();
    for (const step of range(4)) {
      await ann.sees(step);
      if (step === 2) {
        bo.socket.terminate();
        await ann.until(({ view }) => view.members[1].isAway);
        bo = await hello({ ...server, url: proxy.url }, ann.code, 'return', 'Bo', bo.key);
        expect([bo.id, scores(bo)]).toEqual([first.id, [1, 1]]);
      }
      if (step === 1) await server.hibernate?.(ann.code);
      (step === 1 ? bo : ann).find(700);
      // The room is waiting for Bo’s slow line, so its timer must give the point before it sleeps.
      if (step === 3) await sleep(100).then(() => server.hibernate?.(ann.code));
    }
    await ann.until(({ view }) => view.game.round.number === 4);
    ann.send({ type: 'end' });
    expect(await resultOf(bo)).toMatchObject([
      { name: 'Ann', place: 1, score: 3 },
      { name: 'Bo', place: 2, score: 1 },
    ]);
    // Only the host is told what each player met and missed.
    const told = await resultOf(ann);
    expect(told.map(({ answers }) => answers.marks.match(/f/g).length)).toEqual([3, 1]);
    expect(told.map((one) => ({ ...one, answers: undefined }))).toEqual(await resultOf(bo));
    proxy.close();
  });

  it('races on a host’s own words, with the host as display and a latecomer watching', async () => {
    const [teacher, ann, bo] = await openRoom(server, 'Teacher', 'Ann', 'Bo');
    const deck = {
      kind: 'own',
      name: 'Words',
      items: range(57).map((n) => [`word ${n}`, `Wort ${n}`]),
    };
    teacher.send({ type: 'display', isDisplay: true });
    teacher.start({ kind: 'race', deck });
    await finishRace(ann, 9000);
    const late = await hello(server, ann.code, 'join', 'Late');
    expect([late.setup.deck, scores(late)]).toEqual([deck, [9, 0]]);
    await finishRace(bo, 8000);
    expect(await resultOf(late)).toMatchObject([
      { name: 'Bo', timeMs: 8000 },
      { name: 'Ann', timeMs: 9000 },
    ]);
  });

  it('keeps teams through hibernation, seats a latecomer in the smaller, and scores by player', async () => {
    const [ann, bo, cy] = await openRoom(server, 'Ann', 'Bo', 'Cy');
    const teams = ({ view }) => view.members.map(({ team }) => team).join();
    ann.send({ type: 'teams', count: 2, seed: 1 });
    for (const [{ id }, team] of [
      [ann, 0],
      [bo, 0],
      [cy, 1],
    ])
      ann.send({ type: 'team', id, team });
    await cy.until(() => teams(cy) === '0,0,1');
    await server.hibernate?.(ann.code);
    ann.start();
    for (const [step, finder] of [ann, cy].entries()) {
      await finder.sees(step);
      finder.find(700);
    }
    const late = await hello(server, ann.code, 'join', 'Late');
    await late.until(({ view }) => view.game.round.number === 2);
    ann.send({ type: 'end' });
    await resultOf(late);
    expect([teams(late), late.view.members.map(({ wins }) => wins)]).toEqual([
      '0,0,1,1',
      [0, 0, 1, 0],
    ]);
    expect(teamsOf(late.view.game)).toMatchObject([
      { team: 1, score: 1 },
      { team: 0, score: 0.5 },
    ]);
    ann.send({ type: 'teams', count: 0, seed: 1 });
    await bo.until(() => teams(bo) === ',,,');
    ann.send({ type: 'teams', count: 7, seed: 1 });
    expect(await ann.refusal()).toBe('malformed');
  });

  it('waits out a slow line’s round trip, and gives the point to the quicker finger', async () => {
    const proxy = await proxyTo(server.url, 300);
    const [near] = await openRoom(server, 'Near');
    const far = await hello({ ...server, url: proxy.url }, near.code, 'join', 'Far');
    near.start();
    await near.sees(0, 200);
    const claimedAt = performance.now();
    near.find(200);
    await near.sees(1);
    expect(performance.now() - claimedAt).toBeGreaterThan(550 + REVEAL_MS);

    // The room has measured 600 ms. A claim that now takes 50 is in time however busy the machine.
    await Promise.all([near.sees(1, 200), far.sees(1)]);
    proxy.delayBy(50);
    near.find(200);
    far.find(100);
    await near.until(({ view }) => view.game.round.number === 2).finally(proxy.close);
    expect(scores(near)).toEqual([1, 1]);
  });

  it('obeys only the host, and keeps a seat for the device that took it', async () => {
    const [ann, bo, cy] = await openRoom(server, 'Ann', 'Bo', 'Cy');
    for (const command of [
      { type: 'start', setup: USUAL_SETUP, seed: 1 },
      { type: 'choose', setup: setupOf({ kind: 'race' }) },
      { type: 'lock', isLocked: true },
      { type: 'remove', id: ann.id },
      { type: 'promote', id: bo.id },
      { type: 'display', isDisplay: true },
      { type: 'teams', count: 2, seed: 1 },
      { type: 'team', id: bo.id, team: 0 },
      { type: 'admit', id: 9 },
      { type: 'saved', game: 1 },
      { type: 'end' },
      { type: 'lobby' },
    ]) {
      bo.reason = undefined;
      bo.send(command);
      expect(await bo.until(({ reason }) => reason)).toBe('not-host');
    }
    expect(bo.view).toMatchObject({ hostId: ann.id, isLocked: false, teamCount: 0, game: null });
    const refusalOf = async (...args) => (await hello(server, ...args)).refusal();
    expect(await refusalOf(ann.code, 'join', ' ANN')).toBe('name-taken');
    expect(await refusalOf(ann.code, 'return', 'Ann')).toBe('gone');
    expect(await refusalOf(ann.code, 'open', 'Di')).toBe('code-taken');
    expect(await refusalOf(newCode(), 'join', 'Di')).toBe('no-room');
    ann.send({ type: 'lock', isLocked: true });
    ann.send({ type: 'remove', id: cy.id });
    expect(await cy.refusal()).toBe('removed');
    expect(await refusalOf(ann.code, 'join', 'Di')).toBe('locked');
    await hello(server, ann.code, 'return', 'Bo', bo.key);
    expect(await bo.refusal()).toBe('replaced');
  });

  it('makes newcomers wait after a removal, and holds a game for a host who is away', async () => {
    const [ann, bo, cy] = await openRoom(server, 'Ann', 'Bo', 'Cy');
    ann.send({ type: 'remove', id: cy.id });
    await cy.refusal();
    const di = await hello(server, ann.code, 'join', 'Di');
    await server.hibernate?.(ann.code);
    const { id } = await ann.until(({ view }) => view.applicants[0]);
    expect(di.view).toBeUndefined();
    ann.send({ type: 'admit', id });
    await di.until(({ view }) => view);
    ann.start({ kind: 'race' });
    await bo.until(({ view }) => view.game);
    ann.send({ type: 'leave' });
    await finishRace(bo, 8000);
    di.send({ type: 'leave' });
    await resultOf(bo);
    bo.start();
    await bo.until(({ view }) => view.game.number === 2);
    const back = await hello(server, ann.code, 'return', 'Ann', ann.key);
    expect(back.view).toMatchObject({ hostId: ann.id, standInId: null });
    expect(placesOf(back.view.unsaved[0])[0]).toMatchObject({ name: 'Bo', timeMs: 8000 });
  });

  it('takes 40 players and no more', async () => {
    const [ann] = await openRoom(server, ...range(40).map((n) => `Player ${n}`));
    expect(await (await hello(server, ann.code, 'join', 'Late')).refusal()).toBe('full');
  });

  it('refuses a bad message at the cost of that socket alone', async () => {
    const [ann, { key }] = await openRoom(server, 'Ann', 'Bo');
    const press = {
      type: 'move',
      game: 1,
      round: 0,
      symbols: ['cat'],
      ms: 1,
      wrongPresses: 0,
      wrongPicks: [],
    };
    for (const [reason, ...data] of [
      ['malformed', '{'],
      ['malformed', 'null'],
      ['malformed', Buffer.from(encode({ type: 'leave' }))],
      ['malformed', encode({ type: 'dance' })],
      ['malformed', encode({ ...press, ms: -1 })],
      ['malformed', encode({ ...press, wrongPicks: Array(201).fill(['cat', 'dog']) })],
      ['malformed', encode({ ...press, id: ann.id })],
      ['malformed', encode({ type: 'join', key: newKey(), name: 'Twice' })],
      ['malformed', encode({ type: 'choose', setup: { ...USUAL_SETUP, deck: builtIn(7) } })],
      ['malformed', encode({ type: 'choose', setup: { ...USUAL_SETUP, length: 50 } })],
      ['version', '{"v":1,"type":"anything"}'],
      ['too-big', encode({ ...press, symbols: ['č'.repeat(8000)] })],
      ['too-fast', ...Array(45).fill(encode(press))],
    ]) {
      const bo = await hello(server, ann.code, 'return', 'Bo', key);
      for (const each of data) bo.socket.send(each);
      expect(await bo.refusal()).toBe(reason);
    }
    expect(await (await hello(server, ann.code, 'join', '\u200b')).refusal()).toBe('malformed');
    await ann.until(({ view }) => view.members[1].isAway);
    expect([ann.reason, ann.view.members.length]).toEqual([undefined, 2]);
  });

  it('drops a socket that never says who it is, and one that stops answering', async () => {
    const [ann, bo] = await openRoom(server, 'Ann', 'Bo');
    bo.socket.pause();
    const mute = await connect(server, ann.code);
    expect(await mute.until(({ reason }) => reason)).toBe('silent');
    await vi.waitFor(() => expect(mute.socket.readyState).not.toBe(mute.socket.OPEN));
    await ann.until(({ view }) => view.members[1].isAway);
    bo.socket.terminate();
  });

  it('refuses another origin, and an address that is no room’s', async () => {
    const stranger = { ...server, origin: 'https://other.example' };
    await expect(connect(stranger, newCode())).rejects.toThrow('403');
    await expect(connect(server, 'hello')).rejects.toThrow('404');
  });

  it('limits how often one address opens rooms and tries codes, but lets members return', async () => {
    const own = await HOSTS[host]();
    try {
      const [ann] = await openRoom(own, 'Ann');
      for (const [type, most] of Object.entries(MOST_A_MINUTE)) {
        let tries = type === 'open' ? 1 : 0;
        const code = type === 'open' ? ann.code : newCode();
        // The count may start anew once, as a minute ends.
        while (tries <= 2 * most && (await hello(own, code, type, 'Bo')).reason !== 'too-often') {
          tries++;
        }
        expect(tries).toBeGreaterThanOrEqual(most);
        expect(tries).toBeLessThanOrEqual(2 * most);
      }
      expect((await hello(own, ann.code, 'return', 'Ann', ann.key)).id).toBe(ann.id);
    } finally {
      await own.close();
    }
  });
});

it('binds the same limits on Cloudflare as on Node', () => {
  expect(WRANGLER.ratelimits.map(({ simple }) => simple)).toEqual(
    Object.values(MOST_A_MINUTE).map((limit) => ({ limit, period: 60 })),
  );
});
