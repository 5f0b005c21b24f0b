// @vitest-environment jsdom
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { startAttempt } from '../../../../src/apps/recognizer/modes/room/attempt.ts';
import { readMessage } from '../../../../src/apps/recognizer/modes/room/incoming.ts';
import { roomTextsFor } from '../../../../src/apps/recognizer/modes/room/messages/texts.ts';
import { namedServer } from '../../../../src/apps/recognizer/modes/room/named-server.ts';
import { keptSeats, roomChoices } from '../../../../src/apps/recognizer/modes/room/seats.ts';
import { isThisComputer } from '../../../../src/apps/recognizer/modes/room/server.ts';
import { tableFile } from '../../../../src/apps/recognizer/modes/room/table-file.ts';
import { encode } from '../../../../src/apps/recognizer/rules/room/protocol.ts';
import { simulate } from '../rules/room/simulation.ts';
import seats from '../samples/open-rooms-1.json';
import choices from '../samples/room-1.json';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('a device’s own timing', () => {
  const press = (attempt, symbol) => attempt.press({ seat: 0, symbol, at: performance.now() });

  function shown(answers, inMs) {
    const attempt = startAttempt(answers, 0, performance.now() + inMs);
    while (!attempt.$state.get().isShown) {
      expect(press(attempt, answers[0])).toBeUndefined();
      vi.advanceTimersByTime(1);
    }
    return attempt;
  }

  it('counts from the frame that shows the cards, to the press and not to its handling', () => {
    const attempt = shown(['cat'], 305);
    vi.advanceTimersByTime(900);
    attempt.press({ seat: 0, symbol: 'cat', at: performance.now() - 40 });
    expect(attempt.$state.get()).toMatchObject({ found: 1, ms: 860 });
  });

  it('takes no press for a second after a wrong one', () => {
    const attempt = shown(['cat', 'dog'], 0);
    expect(press(attempt, 'dog')).toBe('wrong');
    vi.advanceTimersByTime(999);
    expect([press(attempt, 'cat'), attempt.$state.get().isOut]).toEqual([undefined, true]);
    vi.advanceTimersByTime(1);
    expect([attempt.$state.get().isOut, press(attempt, 'cat')]).toEqual([false, 'match']);
  });

  it('gives no fresh clock for a reload, nor for a sleep', () => {
    const attempt = shown(['cat'], -8000);
    vi.setSystemTime(Date.now() + 5000);
    press(attempt, 'cat');
    expect(attempt.$state.get().ms).toBeGreaterThanOrEqual(13_000);
    expect(attempt.$state.get().ms).toBeLessThan(13_050);
  });
});

describe('what the page reads', () => {
  it('is every message of a room, whole', () => {
    const sim = simulate();
    const [ann, bo] = sim.open({ Ann: 0, Bo: 0 });
    bo.send({ type: 'end' });
    for (const kind of ['first', 'race']) {
      ann.start({ kind });
      sim.wait(3000);
      ann.find(500);
      sim.wait(700);
      ann.send({ type: 'end' });
    }
    ann.send({ type: 'remove', id: bo.id });
    expect(new Set(bo.heard.map(({ type }) => type)).size).toBe(7);
    expect(bo.heard.map((message) => readMessage(encode(message)))).toEqual(bo.heard);
  });

  it.each([
    ['{"v":2,"type":"anything"}', 'old-page'],
    ['{"v":0,"type":"refused","reason":"version"}', 'old-server'],
    ['{"v":1,"type":"view","view":{}}', 'malformed'],
    ['{"type":"ping","at":1}', 'malformed'],
    ['<html>', 'malformed'],
  ])('is not %s', (text, reason) => expect(readMessage(text)).toBe(reason));
});

describe('the saved table', () => {
  const row = (name, ms) => ({ place: 1, name, score: 9, ms, wins: 2, games: 3 });
  const lines = async (locale, ...placings) => {
    vi.useRealTimers();
    const file = tableFile(roomTextsFor(locale), 'BCDFG', { number: 1, kind: 'race', placings });
    return new TextDecoder('utf-8', { ignoreBOM: true })
      .decode(await file.arrayBuffer())
      .split('\r\n');
  };

  it('has the times as they were shown, in the language’s own notation', async () => {
    expect(await lines('en', row('Čedo', 14_829), row('Bo', null))).toEqual([
      '\ufeffPlace,Name,Found,"Time (s)",Wins,Games',
      '1,Čedo,9,14.82,2,3',
      '1,Bo,9,,2,3',
      '',
    ]);
    expect((await lines('de', row('Bo', 14_829)))[1]).toBe('1;Bo;9;"14,82";2;3');
  });

  it.each([
    ['=1+1', "'=1+1"],
    ['+Ann', "'+Ann"],
    ['-Bo', "'-Bo"],
    ['@Cy', "'@Cy"],
    ['＝A1', "'＝A1"],
    ['007', "'007"],
    ['1/2', "'1/2"],
    ['a";=1', '"a"";=1"'],
  ])('keeps the name %s as text', async (name, cell) => {
    expect((await lines('en', row(name, null)))[1]).toBe(`1,${cell},9,,2,3`);
  });
});

it('makes a socket’s address of ROOMS_URL, or says what is wrong with it', () => {
  expect(namedServer('')).toBeUndefined();
  expect(namedServer('https://rooms.example')).toBe('wss://rooms.example/');
  expect(namedServer('ws://127.0.0.1:8080/sub')).toBe('ws://127.0.0.1:8080/sub/');
  expect(() => namedServer('rooms.example')).toThrow('ROOMS_URL takes an address');
});

it('knows the addresses that other devices cannot open', () => {
  const own = ['localhost', 'game.localhost', '127.0.0.1', '0.0.0.0', '[::1]'];
  expect(
    [...own, '192.168.1.7', 'localhost.example', '127.example'].filter(isThisComputer),
  ).toEqual(own);
});

it('opens the stored samples, and keeps a seat for a day', () => {
  localStorage.setItem('recognizer:open-rooms', JSON.stringify(seats));
  localStorage.setItem('recognizer:room', JSON.stringify(choices));
  expect(roomChoices.read()).toEqual({ name: 'Ann' });
  vi.setSystemTime(seats.games[0].endsAt + 23 * 3_600_000);
  expect(keptSeats().waiting()).toEqual(seats.games);
  vi.setSystemTime(seats.games[0].endsAt + 24 * 3_600_000);
  expect(keptSeats().waiting()).toEqual([]);
});
