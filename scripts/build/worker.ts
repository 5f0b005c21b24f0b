import { join } from 'node:path';
import { build } from 'vite';

const ROOT = join(import.meta.dirname, '../..');

/** Bundles the rooms for Cloudflare, so that what is deployed is the file that the tests run. */
export async function bundleWorker(outDir = join(ROOT, '.sites/worker')): Promise<string> {
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    ssr: { noExternal: true, target: 'webworker' },
    build: {
      ssr: 'src/server/rooms/worker.ts',
      outDir,
      emptyOutDir: true,
      rolldownOptions: { external: ['cloudflare:workers'] },
    },
  });
  return join(outDir, 'worker.js');
}

if (import.meta.main) await bundleWorker();
