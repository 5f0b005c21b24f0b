// Measures the production build as a slow phone, and prints medians. See docs/performance.md.
import { cpus } from 'node:os';
import { buildAndServe } from '../site.ts';
import { bare } from './bare.ts';
import { imports, manyRuns } from './data.ts';
import { endurance } from './endurance.ts';
import { firstPaint, press, start } from './play.ts';

const PARTS = { paint: firstPaint, press, start, bare, endurance, data: manyRuns, import: imports };

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

const server = await buildAndServe('bench');
console.log(
  `${cpus().length} × ${cpus()[0]?.model}; CPU slowed 4 times, 1.6 Mbit/s, 150 ms latency, empty cache`,
);
try {
  for (const [name, measure] of Object.entries(PARTS)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    for (const [label, figure] of Object.entries(await measure(server.url)))
      console.log(label.padEnd(40) + figure);
  }
} finally {
  await server.close();
}
