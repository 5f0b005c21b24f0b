#!/usr/bin/env node
// Starts src/server/cli.ts, as "npm run build" has bundled it.
import { existsSync } from 'node:fs';

const bundle = new URL('../dist-server/cli.js', import.meta.url);
if (!existsSync(bundle)) {
  console.error('The site is not built yet. Run "npm run build" first.');
  process.exit(1);
}
await import(bundle.href);
