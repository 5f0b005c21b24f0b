import { randomBytes } from 'node:crypto';
import { WebSocket } from 'ws';
import { sharedSymbol } from '../../src/apps/recognizer/rules/deck.ts';
import { socketPath } from '../../src/apps/recognizer/rules/room/code.ts';
import {
  follow,
  isHost,
  ownLane,
  type Picture,
} from '../../src/apps/recognizer/rules/room/picture.ts';
import {
  encode,
  USUAL_SETUP,
  type FromRoom,
  type GameView,
  type Setup,
  type ToRoom,
} from '../../src/apps/recognizer/rules/room/protocol.ts';
import { raceDeal } from '../../src/apps/recognizer/rules/room/race.ts';
import { DECKS } from '../../src/apps/recognizer/rules/small-decks.ts';
import { itemAt } from '../../src/lib/list.ts';
import { between, type Random } from '../../src/lib/random.ts';

export interface Player {
  /** As host: starts a game, and another whenever one ends. */
  host(kind: Setup['kind']): void;
  close(): void;
}

export interface Crowd {
  url: string;
  random: Random;
  /** From a claim's sending to the room's answer. */
  onAnswer(kind: Setup['kind'], ms: number): void;
  onRefusal(reason: string): void;
}

const SEARCH_MS = [1000, 4000] as const;

function answerOf({ setup }: Picture, { table, seed }: GameView, found: number): string {
  if (!table) return itemAt(raceDeal(setup, seed).answers, found);
  const cards = table.pair.map(({ index }) => itemAt(DECKS[USUAL_SETUP.deck].cards, index));
  return sharedSymbol(itemAt(cards, 0), itemAt(cards, 1));
}

/** A device whose player finds each symbol at a human pace. Resolves once the room has answered. */
export function enter(
  crowd: Crowd,
  code: string,
  type: 'open' | 'join',
  name: string,
): Promise<Player> {
  const socket = new WebSocket(crowd.url.replace('http', 'ws') + socketPath(code), {
    origin: new URL(crowd.url).origin,
  });
  const send = (message: ToRoom): void => socket.send(encode(message));
  let picture: Picture | undefined;
  let stage = '';
  let claimedAt: number | undefined;
  let searching: NodeJS.Timeout | undefined;

  function host(kind: Setup['kind']): void {
    send({
      type: 'start',
      setup: { ...USUAL_SETUP, kind, cardCount: 50 },
      seed: Math.floor(crowd.random() * 1e9),
    });
  }

  /** Each change of stage answers the claim before it, and sets a new search. */
  function play(now: Picture): void {
    const { game } = now.view;
    const step = game?.table?.step ?? ownLane(now)?.score ?? 0;
    if (stage === (stage = game ? `${game.number} ${step}` : '')) return;
    if (claimedAt) crowd.onAnswer(now.setup.kind, performance.now() - claimedAt);
    claimedAt = undefined;
    clearTimeout(searching);
    if (!game) return void (isHost(now) && host(now.setup.kind));
    if (!game.table && ownLane(now)?.ms !== null) return;
    const ms = Math.round(between(crowd.random, ...SEARCH_MS));
    const claim = (): void => {
      const [symbol, move] = [answerOf(now, game, step), { game: game.number, ms }];
      claimedAt = performance.now();
      send(
        game.table
          ? { type: 'press', ...move, step, symbol }
          : { type: 'found', ...move, from: step, symbols: [symbol] },
      );
    };
    searching = setTimeout(claim, ms + (game.table || step === 0 ? game.turnsInMs : 0));
  }

  function close(): void {
    clearTimeout(searching);
    socket.removeAllListeners('message').terminate();
  }

  return new Promise((resolve, reject) => {
    socket.on('error', reject);
    socket.on('open', () => send({ type, name, key: randomBytes(16).toString('hex') }));
    socket.on('message', (data) => {
      const message: FromRoom = JSON.parse(String(data));
      if (message.type === 'ping') return send({ type: 'pong', at: message.at });
      if (message.type === 'refused') crowd.onRefusal(message.reason);
      picture = follow(picture, message);
      if (picture) play(picture);
      resolve({ host, close });
    });
  });
}
