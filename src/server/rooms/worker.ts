// Rooms on Cloudflare: one Durable Object a room. It may hibernate between any two events, so the
// room is kept in its storage and woken by its alarm.
import {
  routePartykitRequest,
  Server,
  type Connection,
  type ConnectionContext,
  type WSMessage,
} from 'partyserver';
import { codeInPath } from '../../apps/recognizer/rules/room/code.ts';
import { HELLO_MS } from '../../apps/recognizer/rules/room/limits.ts';
import { encode, PROTOCOL } from '../../apps/recognizer/rules/room/protocol.ts';
import { dueAt, step, type RoomEvent } from '../../apps/recognizer/rules/room/room.ts';
import type { Letter, Room } from '../../apps/recognizer/rules/room/state.ts';
import { inboxOf, knockIn, type Inbox } from './inbox.ts';

interface RateLimit {
  limit(options: { key: string }): Promise<{ success: boolean }>;
}

/** As `wrangler.json` binds them. */
interface Env {
  SITE_ORIGIN: string;
  OPENINGS: RateLimit;
  JOININGS: RateLimit;
}

/** A room that an earlier protocol stored is not read. */
const STORED = `room-${PROTOCOL}`;

export class LiveRoom extends Server<Env> {
  static override options = { hibernate: true };
  #room: Room | undefined;
  #inboxes = new Map<string, Inbox>();
  #patience = new Map<string, ReturnType<typeof setTimeout>>();

  override async onStart(): Promise<void> {
    this.#room = await this.ctx.storage.get<Room>(STORED);
  }

  override onConnect(connection: Connection<string>, { request }: ConnectionContext): void {
    connection.setState(request.headers.get('CF-Connecting-IP'));
    this.#patience.set(
      connection.id,
      setTimeout(() => this.onClose(connection), HELLO_MS),
    );
  }

  override async onMessage(connection: Connection<string>, data: WSMessage): Promise<void> {
    const socket = connection.id;
    clearTimeout(this.#patience.get(socket));
    const inbox = this.#inboxes.get(socket) ?? inboxOf(socket);
    this.#inboxes.set(socket, inbox);
    const event = inbox(data, Date.now());
    const knock = knockIn(event);
    const limit = knock && (knock === 'open' ? this.env.OPENINGS : this.env.JOININGS);
    const isAllowed = !limit || (await limit.limit({ key: connection.state ?? '' })).success;
    if (connection.readyState !== WebSocket.OPEN) return;
    await this.#dispatch(isAllowed ? event : { type: 'drop', socket, reason: 'too-often' });
  }

  override onClose({ id }: Connection): Promise<void> {
    clearTimeout(this.#patience.get(id));
    this.#patience.delete(id);
    this.#inboxes.delete(id);
    return this.#dispatch({ type: 'drop', socket: id, reason: 'silent' });
  }

  override onError(connection: Connection): Promise<void> {
    return this.onClose(connection);
  }

  override onAlarm(): Promise<void> {
    return this.#dispatch({ type: 'tick' });
  }

  #deliver({ to, message }: Letter): void {
    const text = encode(message);
    for (const connection of to.map((id) => this.getConnection(id))) {
      if (connection?.readyState !== WebSocket.OPEN) continue;
      connection.send(text);
      if (message.type === 'refused') connection.close(1000);
    }
  }

  async #dispatch(event: RoomEvent): Promise<void> {
    const before = this.#room;
    const { room, letters } = step(before, event, Date.now());
    this.#room = room;
    letters.forEach((letter) => this.#deliver(letter));
    const { storage } = this.ctx;
    if (!room) return storage.deleteAll();
    // Writes are what a free plan runs out of, and a pong is stored with the next ping anyway.
    const isPong = event.type === 'message' && event.message.type === 'pong';
    const isNews = room !== before && !(isPong && letters.length === 0);
    const isAlarmSet = before && event.type !== 'tick' && dueAt(before) === dueAt(room);
    await Promise.all([
      isNews && storage.put(STORED, room),
      !isAlarmSet && storage.setAlarm(dueAt(room)),
    ]);
  }
}

export default {
  async fetch(request: Request, env: Env): Promise<Response | null> {
    const code = codeInPath(new URL(request.url).pathname);
    if (!code || request.headers.get('Upgrade') !== 'websocket') {
      return new Response('Not found', { status: 404 });
    }
    if (request.headers.get('Origin') !== env.SITE_ORIGIN) {
      return new Response('Forbidden', { status: 403 });
    }
    // Without its query, in which partyserver would let a caller choose a socket's id.
    const address = new URL(`/parties/rooms/${code}`, request.url);
    return routePartykitRequest(new Request(address, request), env);
  },
};
