import { execFile } from 'node:child_process';
import { cp, glob, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** Only a real build for a sub-path can show an address that forgets it. */
export async function buildFor(base, { folder = '.sites/sub-path', ...env } = {}) {
  await promisify(execFile)(process.execPath, ['node_modules/astro/bin/astro.mjs', 'build'], {
    env: { ...process.env, ...env, BASE_PATH: base, OUT_DIR: folder },
  });
  return folder;
}

export const NEXT_RELEASE = 'meta[name="next-release"]';

const renamed = (text) => text.replace(/\.[\w-]{8}(?=\.js\b)/g, '$&-next');

/** Turns a copy of the built site into a later release: every page changes, and every script's name. */
export async function deployNextRelease(folder) {
  for (const file of await Array.fromAsync(glob('**/*.{html,js}', { cwd: folder }))) {
    const text = renamed(await readFile(join(folder, file), 'utf8'))
      .replace('</head>', '<meta name="next-release"></head>')
      .replaceAll('"revision":"', '"revision":"next-');
    await rm(join(folder, file));
    await writeFile(join(folder, renamed(file)), text);
  }
}

export async function copyOf(built, folder) {
  await cp(built, folder, { recursive: true });
  return folder;
}
