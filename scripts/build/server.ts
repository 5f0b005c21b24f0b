import { join } from 'node:path';
import { build } from 'vite';

const ROOT = join(import.meta.dirname, '../..');

/** Bundles the server with its packages, so that the tarball has no dependencies. */
export async function bundleServer(
  outDir = join(ROOT, 'dist-server'),
  entry = 'src/server/cli.ts',
): Promise<void> {
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    ssr: { noExternal: true },
    build: {
      ssr: entry,
      target: 'node20',
      outDir,
      emptyOutDir: true,
      license: { fileName: 'LICENSES.md' },
    },
  });
}

if (import.meta.main) await bundleServer();
