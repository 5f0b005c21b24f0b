import { deckOf } from '../../../../../src/apps/recognizer/rules/own/deck.ts';
import { follow } from '../../../../../src/apps/recognizer/rules/room/picture.ts';
import { USUAL_SETUP } from '../../../../../src/apps/recognizer/rules/room/protocol.ts';
import { raceDeal } from '../../../../../src/apps/recognizer/rules/room/race.ts';
import { dueAt, step } from '../../../../../src/apps/recognizer/rules/room/room.ts';

/** The symbol that a device would find, from nothing but what the room has told it. */
export function answerSeenBy({ setup, view: { game }, id }) {
  if (!game.table) {
    return raceDeal(setup, game.seed).answers[game.lanes.find((lane) => lane.id === id)?.score];
  }
  const [one, other] = game.table.pair.map(({ index }) => deckOf(setup.deck).cards[index]);
  return one.find((symbol) => other.includes(symbol));
}

/** The move that a device makes when its player presses `symbol` after `ms`. */
export function moveOf(device, ms, symbol = answerSeenBy(device) ?? 'none') {
  const { number, table, lanes } = device.view.game;
  if (table) return { type: 'press', game: number, step: table.step, symbol, ms };
  const from = lanes.find(({ id }) => id === device.id)?.score ?? 0;
  return { type: 'found', game: number, from, symbols: [symbol], ms };
}

/** Keeps a device's picture of the room up to date. */
export function hear(device, message) {
  Object.assign(device, follow(device.view && device, message));
}

/** A room and its devices on a clock of their own. A device answers pings after its `tripMs`. */
export function simulate() {
  const sockets = new Map();
  let pongs = [];
  const sim = { room: undefined, now: 1000, devices: [], hello, wait, open };

  function dispatch(event) {
    const { room, letters } = step(sim.room, event, sim.now);
    sim.room = room;
    for (const { to, message } of letters) {
      for (const socket of to) receive(socket, JSON.parse(JSON.stringify(message)));
    }
  }

  function receive(socket, message) {
    const device = sockets.get(socket);
    if (device.socket !== socket || device.isAsleep) return;
    device.heard.push(message);
    hear(device, message);
    if (message.type === 'refused') device.socket = undefined;
    if (message.reason) device.reason = message.reason;
    if (message.type === 'ping') {
      pongs.push({ device, socket, at: message.at, due: sim.now + device.tripMs });
    }
  }

  function hello(type, name, { key = `key of ${name}`, tripMs = 0, ...more } = {}) {
    const device = {
      name,
      key,
      tripMs,
      heard: [],
      send(message) {
        if (device.socket) dispatch({ type: 'message', socket: device.socket, message });
      },
      connect(message = { type: 'return', key }) {
        Object.assign(device, { socket: `s${sockets.size}`, isAsleep: false, reason: undefined });
        sockets.set(device.socket, device);
        device.send(message);
      },
      drop() {
        const { socket } = device;
        device.socket = undefined;
        if (socket) dispatch({ type: 'drop', socket, reason: 'silent' });
      },
      find: (ms, symbol) => device.send(moveOf(device, ms, symbol)),
      start: (setup, seed = 7) =>
        device.send({ type: 'start', setup: { ...USUAL_SETUP, ...setup }, seed }),
    };
    sim.devices.push(device);
    device.connect({ type, key, name, ...more });
    return device;
  }

  function wait(ms) {
    const until = sim.now + ms;
    for (let turns = 0; turns < 100_000; turns++) {
      const [pong] = pongs.sort((a, b) => a.due - b.due);
      const next = Math.min(pong?.due ?? Infinity, sim.room ? dueAt(sim.room) : Infinity);
      if (next > until) return void (sim.now = until);
      if (next < sim.now) throw new Error('The room asks to be woken in the past');
      sim.now = next;
      if (pong?.due !== next) {
        dispatch({ type: 'tick' });
      } else {
        pongs = pongs.slice(1);
        if (pong.device.socket === pong.socket) pong.device.send({ type: 'pong', at: pong.at });
      }
    }
    throw new Error('The room never rests');
  }

  /** Opens the room with a member for each `name: tripMs`, the first as host. */
  function open(trips) {
    const devices = Object.entries(trips).map(([name, tripMs], index) =>
      hello(index ? 'join' : 'open', name, { tripMs }),
    );
    wait(1000);
    return devices;
  }

  return sim;
}
