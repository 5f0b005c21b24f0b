// Loads the Node server with rooms of eight and a race of forty, all on 127.0.0.1.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { drawCode, socketPath } from '#recognizer/rules/room/code.ts';
import { MOST_PLAYERS } from '#recognizer/rules/room/limits.ts';
import type { Setup } from '#recognizer/rules/room/protocol.ts';
import { range } from '#lib/list.ts';
import { seeded } from '#lib/random.ts';
import { bundleServer } from '../build/server.ts';
import { quantile, type Figures } from './phone.ts';
import { enter, type Crowd, type Player } from './rooms-player.ts';
import type { Question, Reading } from './rooms-server.ts';

/** As the real server is: running from TypeScript would add a compiler to its memory. */
const BUNDLED = '.sites/bench-rooms';
const WARM_UP_MS = 5000;
const MEASURED_MS = 20_000;
/** Games begin spread over this long, as they would among strangers. */
const STAGGER_MS = 3000;

interface Load {
  answers: Record<string, number[]>;
  refusals: string[];
  cpuShare: number;
  idle: Reading;
  busy: Reading;
  after: Reading;
}

async function load(roomCount: number, hasRace: boolean): Promise<Load> {
  const server = fork(`${BUNDLED}/rooms-server.js`, { execArgv: ['--expose-gc'] });
  const reading = async (): Promise<Reading> =>
    (await once(server, 'message', { signal: AbortSignal.timeout(30_000) }))[0];
  const ask = (question: Question): Promise<Reading> => (server.send(question), reading());
  const players: Player[] = [];
  try {
    const { url } = await reading();
    const idle = await ask('collect');
    let answers: Load['answers'] = { first: [], race: [] };
    const refusals: string[] = [];
    const random = seeded(roomCount);
    const crowd: Crowd = {
      url,
      random,
      onAnswer: (kind, ms) => answers[kind]?.push(ms),
      onRefusal: (reason) => refusals.push(reason),
    };
    const codes = new Set<string>();

    async function fill(kind: Setup['kind'], size: number): Promise<void> {
      let code = drawCode(random);
      while (codes.has(code)) code = drawCode(random);
      codes.add(code);
      const host = await enter(crowd, code, 'open', 'Host');
      players.push(
        host,
        ...(await Promise.all(
          range(size - 1).map((n) => enter(crowd, code, 'join', `Player ${n}`)),
        )),
      );
      setTimeout(host.host, random() * STAGGER_MS, kind);
    }

    while (codes.size < roomCount) await fill('first', 8);
    if (hasRace) await fill('race', MOST_PLAYERS);
    await sleep(STAGGER_MS + WARM_UP_MS);
    const start = await ask('read');
    answers = { first: [], race: [] };
    await sleep(MEASURED_MS);
    const busy = await ask('read');
    for (const player of players.splice(0)) player.close();

    // The server's clock skips the longest that a room waits, and a caller makes each room look at it.
    await sleep(1000);
    await ask('skip');
    for (const code of codes) {
      const caller = new WebSocket(url.replace('http', 'ws') + socketPath(code), {
        origin: new URL(url).origin,
      });
      await once(caller, 'open');
      caller.close();
    }
    await sleep(1000);
    await ask('collect');
    await sleep(1000);
    const cpuShare = (busy.cpuMs - start.cpuMs) / MEASURED_MS;
    return { answers, refusals, cpuShare, idle, busy, after: await ask('collect') };
  } finally {
    for (const player of players) player.close();
    server.disconnect();
  }
}

const spread = (times: number[]): string =>
  `${times.length} claims: median ${quantile(times, 0.5).toFixed(1)} ms, 99% within ${quantile(times, 0.99).toFixed(1)} ms`;

const memory = ({ residentMB, heapMB }: Reading): string =>
  `${residentMB.toFixed(0)} MB, heap ${heapMB.toFixed(1)} MB`;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export async function rooms(): Promise<Figures> {
  await bundleServer(BUNDLED, 'scripts/bench/rooms-server.ts');
  const [few, many] = [await load(50, false), await load(500, true)];
  return {
    '500 rooms of 8, with the fairness wait': spread(many.answers.first ?? []),
    'A race of 40 beside them': spread(many.answers.race ?? []),
    '  refusals': [...few.refusals, ...many.refusals].join(' ') || 'none',
    '  memory before': memory(many.idle),
    '  memory at its peak': `${many.busy.peakMB.toFixed(0)} MB`,
    '  memory afterwards': `${memory(many.after)}, ${many.after.rooms} rooms`,
    'Share of a core, 50 and 500 rooms': `${percent(few.cpuShare)} and ${percent(many.cpuShare)}: ${(many.cpuShare / few.cpuShare).toFixed(1)} times`,
  };
}
