// Makes a checkout ready for its npm scripts. It runs before anything is installed, on Node 20.
//
//   (no flag)   installs the packages and a Node that can build, where they are missing
//   --site      also builds the site, if there is none
//   --prepare   npm's hook: builds the site for a package, and otherwise sees only to Node
import { spawnSync } from 'node:child_process';
import {
  existsSync,
  linkSync,
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { canBuild } from './node-versions.js';

const NPM_NODE = 'node@24.18.1';
const CONDA_NODE = 'nodejs>=24.16,<25';

const ON_WINDOWS = process.platform === 'win32';
const ROOT = fileURLToPath(new URL('..', import.meta.url));
const NODE_FOLDER = join(ROOT, 'node_modules', '.node');
const NODE_FILE = ON_WINDOWS ? 'node.exe' : 'node';
/** Every `npm run` and `npx` looks here first. */
const NODE_LINK = join(ROOT, 'node_modules', '.bin', NODE_FILE);

/** The outer npm passes its flags down, and these would stop an install or send it elsewhere. */
const INSTALL = ['install', '--no-save', '--no-audit', '--no-fund', '--no-dry-run', '--no-global'];

/**
 * All output goes to stderr, because scripts read the tarball's name from `npm pack`'s stdout.
 * @param {string} command
 * @param {string[]} args
 * @returns {boolean} Whether it succeeded.
 */
function run(command, args) {
  return spawnSync(command, args, { cwd: ROOT, stdio: ['ignore', 2, 2] }).status === 0;
}

/**
 * @param {string[]} args
 * @returns {boolean}
 */
function npm(...args) {
  // On Windows `npm` is a batch file, which only a shell can start.
  const script = process.env.npm_execpath;
  return script?.endsWith('npm-cli.js') ? run('node', [script, ...args]) : run('npm', args);
}

/**
 * @param {string} message
 * @returns {never}
 */
function quit(message) {
  console.error(message);
  process.exit(1);
}

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockfile) {
  const path = join(ROOT, lockfile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** @returns {void} */
function ensurePackages() {
  // npm writes this record last, so an interrupted install does not pass for a whole one.
  const installed = packagesIn('node_modules/.package-lock.json');
  const isWhole = Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
  if (isWhole && 'node_modules/astro' in installed) return;
  console.error('Installing the project’s packages');
  const flags = ['--prefix', ROOT, '--include=dev', '--ignore-scripts', '--loglevel=error'];
  if (!npm(...INSTALL, ...flags)) quit('The packages could not be installed. The cause is above.');
}

/** @returns {string | undefined} The program, if micromamba is here and could install it. */
function nodeFromCondaForge() {
  const channel = ['--override-channels', '-c', 'conda-forge'];
  if (!run('micromamba', ['create', '-q', '-y', '-p', NODE_FOLDER, ...channel, CONDA_NODE])) {
    return undefined;
  }
  return join(NODE_FOLDER, ON_WINDOWS ? '' : 'bin', NODE_FILE);
}

/** @returns {string | undefined} */
function nodeFromNpm() {
  // The package's install script is what fetches the build for this system. npm 12 wants it named.
  mkdirSync(NODE_FOLDER, { recursive: true });
  writeFileSync(
    join(NODE_FOLDER, 'package.json'),
    JSON.stringify({ allowScripts: { node: true } }),
  );
  const flags = ['--prefix', NODE_FOLDER, '--no-ignore-scripts', '--loglevel=error'];
  if (!npm(...INSTALL, ...flags, NPM_NODE)) return undefined;
  return join(NODE_FOLDER, 'node_modules', 'node', 'bin', NODE_FILE);
}

/** @returns {void} */
function ensureNode() {
  if (canBuild(process.versions.node) || existsSync(NODE_LINK)) return;
  console.error(`Node ${process.versions.node} cannot build the site.`);
  console.error('Putting Node 24 in node_modules/, for this project only');
  mkdirSync(dirname(NODE_LINK), { recursive: true });
  for (const install of [nodeFromCondaForge, nodeFromNpm]) {
    for (const left of [NODE_FOLDER, NODE_LINK]) rmSync(left, { recursive: true, force: true });
    const program = install();
    if (!program || spawnSync(program, ['--version']).status !== 0) continue;
    // Windows keeps symbolic links for administrators.
    if (ON_WINDOWS) linkSync(program, NODE_LINK);
    else symlinkSync(relative(dirname(NODE_LINK), program), NODE_LINK);
    return;
  }
  quit('Node 24 could not be installed. Install it yourself, from nodejs.org, and try again.');
}

/** @returns {void} */
function build() {
  if (!npm('run', '--silent', 'build')) quit('The site could not be built. The cause is above.');
}

/**
 * npm sets `_PACOTE_NO_PREPARE_` while it turns a git URL into a package.
 * @returns {boolean}
 */
function isPackaging() {
  const { npm_command: command, _PACOTE_NO_PREPARE_: gitUrl } = process.env;
  return command === 'pack' || command === 'publish' || Boolean(gitUrl);
}

if (!process.argv.includes('--prepare')) {
  ensurePackages();
  ensureNode();
  const isBuilt = ['dist/worker.js', 'dist-server/cli.js'].every((file) =>
    existsSync(join(ROOT, file)),
  );
  if (process.argv.includes('--site') && !isBuilt) build();
} else if (isPackaging()) {
  build();
} else {
  ensureNode();
}
