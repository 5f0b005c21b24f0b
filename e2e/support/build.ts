import { execFile } from 'node:child_process';
import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';

const SOURCES = [
  'astro.config.mjs',
  'content',
  'package.json',
  'public',
  'scripts',
  'src',
  'tsconfig.json',
];

/** Builds a copy of the project, for another base path or with `[file, old, new]` edits. */
export async function buildCopy(name, { base = '/', edits = [] }) {
  const root = resolve('.sites', name);
  await rm(root, { recursive: true, force: true });
  for (const source of SOURCES) await cp(source, join(root, source), { recursive: true });
  for (const [file, old, replacement] of edits) {
    const text = await readFile(join(root, file), 'utf8');
    if (!text.includes(old)) throw new Error(`${file} no longer says "${old}"`);
    await writeFile(join(root, file), text.replace(old, replacement));
  }
  await promisify(execFile)(
    process.execPath,
    [resolve('node_modules/astro/bin/astro.mjs'), 'build'],
    {
      cwd: root,
      env: { ...process.env, BASE_PATH: base, OUT_DIR: 'dist' },
    },
  );
  return join(root, 'dist');
}
