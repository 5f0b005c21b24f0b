import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';

export interface Options {
  wanted: string[];
  /** The folder of another build, made for the root path. */
  against?: string;
}

/** Reads the command line, or says what is wrong with it and exits. */
export function readOptions(parts: string[]): Options {
  try {
    const { values, positionals } = parseArgs({
      options: { against: { type: 'string' } },
      allowPositionals: true,
    });
    const unknown = positionals.find((name) => !parts.includes(name));
    if (unknown) throw new Error(`There is no part "${unknown}".`);
    // npm runs scripts from the project's root, which may not be where the path was typed.
    const against = values.against && resolve(process.env.INIT_CWD ?? '.', values.against);
    if (against !== undefined && !existsSync(join(against, 'play/index.html'))) {
      throw new Error(`--against takes a built site, and "${against}" is none.`);
    }
    return { wanted: positionals.length > 0 ? positionals : parts, against };
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    console.error(`Usage: npm run bench -- [--against DIR] [${parts.join('] [')}]`);
    process.exit(2);
  }
}
