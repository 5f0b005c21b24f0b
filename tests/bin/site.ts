import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** The package as it is installed, with a small site of its own. It goes when the test ends. */
export function installPackage(base = '/') {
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
  cpSync(new URL('../../bin', import.meta.url), join(root, 'bin'), { recursive: true });
  return { folder: join(root, 'dist'), program: join(root, 'bin', 'recognizer.js') };
}
