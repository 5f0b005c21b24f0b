// The server of the rooms' benchmark, in a process of its own so that its cost can be read.
import { HELD_MS } from '#recognizer/rules/room/limits.ts';
import { serve } from '#server/serve.ts';

export type Question = 'read' | 'collect' | 'skip';

export interface Reading {
  url: string;
  rooms: number;
  cpuMs: number;
  residentMB: number;
  peakMB: number;
  heapMB: number;
}

const SAMPLE_MS = 50;

let skipped = 0;
// All the load comes from one address.
const mostAMinute = { open: Infinity, join: Infinity };
const now = (): number => Math.round(performance.now()) + skipped;
const server = await serve({ folder: 'public' }, { mostAMinute, now });

// Sampled, because the system's own peak starts from that of the process which forked this one.
let peak = 0;
setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), SAMPLE_MS).unref();

function answer(question: Question): void {
  if (question === 'skip') skipped += HELD_MS;
  if (question === 'collect') gc?.({ type: 'major', flavor: 'last-resort' });
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  process.send?.({
    url: server.url,
    rooms: server.rooms.count(),
    cpuMs: (user + system) / 1000,
    residentMB: rss / 1e6,
    peakMB: peak / 1e6,
    heapMB: heapUsed / 1e6,
  } satisfies Reading);
}

process.on('message', answer).on('disconnect', () => void server.close());
answer('read');
