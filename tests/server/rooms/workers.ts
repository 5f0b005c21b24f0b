import { convertV4MiniflareOptions, Miniflare } from 'miniflare';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundleWorker } from '../../../scripts/build/worker.ts';

export const WRANGLER = JSON.parse(readFileSync('wrangler.json', 'utf8'));

/** The rooms in the real Workers runtime, bound as `wrangler.json` says. */
export async function startWorkers(origin, port = 0) {
  const folder = mkdtempSync(join(tmpdir(), 'recognizer-worker-'));
  const script = readFileSync(await bundleWorker(folder), 'utf8');
  rmSync(folder, { recursive: true });
  const [{ name: binding, class_name: className }] = WRANGLER.durable_objects.bindings;
  const runtime = new Miniflare(
    convertV4MiniflareOptions({
      name: WRANGLER.name,
      host: '127.0.0.1',
      port,
      cf: false,
      modules: true,
      script,
      compatibilityDate: WRANGLER.compatibility_date,
      bindings: { SITE_ORIGIN: origin },
      durableObjects: { [binding]: { className, useSQLite: true } },
      ratelimits: Object.fromEntries(WRANGLER.ratelimits.map(({ name, ...rest }) => [name, rest])),
    }),
  );
  return {
    url: String(await runtime.ready),
    origin,
    hibernate: (code) =>
      runtime.unsafeEvictDurableObject(WRANGLER.name, className, {
        name: code,
        webSockets: 'hibernate',
      }),
    close: () => runtime.dispose(),
  };
}
