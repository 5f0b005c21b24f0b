// This tab's visit to a room: getting in, staying in, and why it ended.
import { atom, type ReadableAtom } from 'nanostores';
import { seeded } from '../../../../lib/random.ts';
import { steadyNow, wallNow } from '../../../../platform/clock.ts';
import { replaceHistory } from '../../../../platform/page/address.ts';
import { onHide } from '../../../../platform/page/lifecycle.ts';
import { freshSecret } from '../../../../platform/secret.ts';
import { freshSeed } from '../../../../platform/seed.ts';
import { openSocket, type Socket } from '../../../../platform/socket.ts';
import { drawCode, socketPath } from '../../rules/room/code.ts';
import { EMPTY_MS, PING_MS } from '../../rules/room/limits.ts';
import { follow, type Picture } from '../../rules/room/picture.ts';
import {
  encode,
  type Hello,
  type Objection,
  type Refusal,
  type Result,
  type ToRoom,
} from '../../rules/room/protocol.ts';
import { readMessage, type Unreadable } from './incoming.ts';
import { keptSeats, type Seat } from './seats.ts';

/** After these the socket simply returns. */
type Passing = 'silent' | 'too-fast';

export type Failure =
  | Exclude<Refusal, Passing | 'code-taken' | 'left' | 'version'>
  | Unreadable
  | 'unreachable'
  | 'restarted';

export interface Outside {
  stage: 'outside';
  failure?: Failure;
  /** A seat of this device's that another tab is using. */
  seat?: Seat;
  /** The latest table of a room that has ended, so that it can still be saved. */
  last?: { code: string; result: Result };
}

export interface Inside extends Picture {
  stage: 'inside';
  code: string;
  /** When the cards of `view.game` turn, on the steady clock. */
  turnsAt: number;
  isLost: boolean;
  objection?: Objection;
}

export type Visit = Outside | Inside | { stage: 'knocking' } | { stage: 'returning'; code: string };

export interface RoomStore {
  $visit: ReadableAtom<Visit>;
  /** Goes back to this tab's seat, or to this device's in the room with that code. */
  resume(code?: string): void;
  open(name: string): void;
  join(code: string, name: string): void;
  /** Takes a seat over from another tab. */
  takeBack(seat: Seat): void;
  send(message: ToRoom): void;
  leave(): void;
}

const SILENCE_MS = 2.5 * PING_MS;

/** `server` gives the socket address of the rooms, with a closing slash. */
export function createRoomStore(server: () => string): RoomStore {
  const $visit = atom<Visit>({ stage: 'outside' });
  const seats = keptSeats();
  let socket: Socket | undefined;
  /** Kept until it has a seat, so that a second try finds a seat whose welcome was lost. */
  let unusedKey: string | undefined;
  /** The room in which another tab plays. Joining it from here makes a second player. */
  let elsewhere: string | undefined;
  let heardAt = -Infinity;

  const send = (message: ToRoom): void => socket?.send(encode(message));
  const renewed = (seat: Seat): Seat => ({ ...seat, endsAt: wallNow() + EMPTY_MS });

  function inside(): Inside | undefined {
    const visit = $visit.get();
    return visit.stage === 'inside' ? visit : undefined;
  }

  function goOutside(why: Omit<Outside, 'stage'> = {}): void {
    socket?.close();
    socket = undefined;
    $visit.set({ stage: 'outside', ...why });
  }

  function fail(failure: Failure, seat: Seat): void {
    if (failure === 'seated' || failure === 'replaced') {
      elsewhere = seat.code;
      seats.release();
      return goOutside({ failure, seat });
    }
    const result = inside()?.view.result;
    if (['gone', 'removed', 'idle'].includes(failure)) {
      void seats.close().then(() => seats.discard(({ key }) => key === seat.key));
    }
    // A room outlasts its last member by longer than this, unless its server forgets it.
    const wasForgotten = failure === 'gone' && inside() && wallNow() - heardAt < EMPTY_MS;
    goOutside({
      failure: wasForgotten ? 'restarted' : failure,
      last: result ? { code: seat.code, result } : undefined,
    });
  }

  function onRefusal(reason: Refusal, seat: Seat): void {
    if (reason === 'silent' || reason === 'too-fast' || reason === 'left') return;
    if (reason === 'code-taken') open(seat.name);
    else fail(reason === 'version' ? 'old-page' : reason, seat);
  }

  function onText(text: string, seat: Seat): void {
    const message = readMessage(text);
    if (typeof message === 'string') return fail(message, seat);
    if (message.type === 'refused') return onRefusal(message.reason, seat);
    heardAt = wallNow();
    if (message.type === 'ping') return send({ type: 'pong', at: message.at });
    if (message.type === 'welcome') {
      unusedKey = undefined;
      void seats.keep(renewed(seat));
    }
    const before = inside();
    const picture = follow(before, message);
    if (!picture) return;
    const game = 'view' in message ? message.view.game : undefined;
    $visit.set({
      ...picture,
      stage: 'inside',
      code: seat.code,
      turnsAt: game ? steadyNow() + game.turnsInMs : (before?.turnsAt ?? 0),
      isLost: false,
      objection: message.type === 'objection' ? message.reason : undefined,
    });
  }

  function connect(seat: Seat, hello: Hello): void {
    socket?.close();
    $visit.set(
      hello.type === 'return' ? { stage: 'returning', code: seat.code } : { stage: 'knocking' },
    );
    socket = openSocket(server() + socketPath(seat.code), SILENCE_MS, {
      onOpen: () => send(inside() ? { type: 'return', key: seat.key } : hello),
      onText: (text) => onText(text, seat),
      onLost() {
        const visit = $visit.get();
        if (visit.stage === 'knocking') fail('unreachable', seat);
        if (visit.stage === 'inside') $visit.set({ ...visit, isLost: true });
      },
    });
  }

  function knock(type: 'open' | 'join', code: string, name: string): void {
    const key = (unusedKey ??= freshSecret());
    connect({ code, key, name, startedAt: wallNow(), endsAt: 0 }, { type, key, name });
  }

  const open = (name: string): void => knock('open', drawCode(seeded(freshSeed())), name);
  const takeBack = (seat: Seat): void => connect(seat, { type: 'return', key: seat.key });

  /** Says whether this device has a seat in that room. */
  function returnTo(code?: string): boolean {
    const seat = seats.waiting().findLast((kept) => kept.code === code);
    if (seat) connect(seat, { type: 'return', key: seat.key, ifAway: true });
    return !!seat;
  }

  return {
    $visit,
    resume(code) {
      onHide(() => {
        const seat = seats.$game.get();
        if (seat && inside()) seats.keepNow(renewed(seat));
      });
      const own = seats.resume((seat) => !code || seat.code === code);
      if (own) takeBack(own);
      else returnTo(code);
    },
    open,
    join(code, name) {
      if (code === elsewhere || !returnTo(code)) knock('join', code, name);
    },
    takeBack,
    send,
    leave() {
      send({ type: 'leave' });
      // A room that cannot be told keeps the seat and its name, so this device keeps the key.
      if (inside()?.isLost === false) void seats.close();
      else seats.release();
      replaceHistory(null);
      goOutside();
    },
  };
}
