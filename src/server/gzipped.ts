import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

export interface GzippedCopies {
  folder: string;
  /** Writes a file's `.gz` copy, unless it has one of the same date. */
  refresh(path: string): void;
  remove(): void;
}

/** Gzipped copies of a site's files. They lie outside the site, which is deployed as it is. */
export function gzippedCopies(site: string): GzippedCopies {
  const folder = mkdtempSync(join(tmpdir(), 'recognizer-gzip-'));
  return {
    folder,
    refresh(path) {
      const [original, copy] = [join(site, path), join(folder, `${path}.gz`)];
      const { mtime } = statSync(original);
      if (statSync(copy, { throwIfNoEntry: false })?.mtime.getTime() === mtime.getTime()) return;
      mkdirSync(dirname(copy), { recursive: true });
      writeFileSync(copy, gzipSync(readFileSync(original)));
      utimesSync(copy, mtime, mtime);
    },
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}
