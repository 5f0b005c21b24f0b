import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A small site in a package's folder. It goes when the test ends. */
export function installSite(base = '/') {
  const root = mkdtempSync(join(tmpdir(), 'recognizer-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const files = {
    'package.json': '{ "type": "module" }',
    'dist-notes.txt': 'beside the site',
    'dist/index.html': 'menu',
    'dist/404.html': 'no match',
    'dist/help/index.html': 'help',
    'dist/icons/č 1.png': 'icon',
    'dist/worker.js': 'worker',
    'dist/manifest.webmanifest': JSON.stringify({ scope: base }),
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return { folder: join(root, 'dist'), root };
}
