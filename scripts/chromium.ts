import { chromium } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const SHELL = 'chromium-headless-shell';

/**
 * The browser's own toolbar pages take a third of a test's time. This flag replaces Playwright's,
 * so all but the first line repeat those of its choices that matter here.
 */
const NEEDLESS_FEATURES = [
  'InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxPopup',
  'AimEnabled,DestroyProfileOnBrowserClose,MediaRouter,NetworkTimeServiceQuerying',
  'AvoidUnnecessaryBeforeUnloadCheckSync,OptimizationHints,PaintHolding,PreconnectToSearch',
];

/** Keeps the browser from calling home, which stalls it on a closed network. */
export const CHROMIUM_FLAGS = [
  '--disable-gpu',
  // Text as wide as on a phone. Left alone, the headless shell rounds each letter to whole pixels.
  '--font-render-hinting=none',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  `--disable-features=${NEEDLESS_FEATURES.join()}`,
];

const isRoot = (): boolean => process.getuid?.() === 0;

/** The same for Puppeteer, which unlike Playwright keeps a sandbox that root cannot use. */
export const puppeteerFlags = (): string[] => [
  ...CHROMIUM_FLAGS,
  ...(isRoot() ? ['--no-sandbox'] : []),
];

export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Installs Debian packages, if this is Debian and the user is root. Says whether it could. */
export function installFromDebian(...packages: string[]): boolean {
  const release = '/etc/os-release';
  if (!isRoot() || !existsSync(release) || !/^ID=debian$/m.test(readFileSync(release, 'utf8'))) {
    return false;
  }
  console.log(`Installing from Debian: ${packages.join(', ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const action of [['update'], ['install', '--no-install-recommends', ...packages]]) {
    execFileSync('apt-get', ['-qq', '-y', ...action], {
      env,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  }
  return true;
}

/** The path of a Chromium: `CHROMIUM_PATH`, one on PATH, Debian's, or else Playwright's own. */
export function ensureChromium(): string {
  const named = process.env.CHROMIUM_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROMIUM_PATH names no file: ${named}`);
  const found = named || onPath(...NAMES);
  if (found) return found;

  const own = chromium.executablePath();
  if (existsSync(own)) return own;
  if (installFromDebian('chromium', SHELL, 'fonts-liberation')) return onPath('chromium') ?? own;
  console.log('Installing Playwright’s Chromium');
  execFileSync(process.execPath, ['node_modules/playwright/cli.js', 'install', 'chromium'], {
    stdio: 'inherit',
  });
  return own;
}

/** The same engine without the browser around it, where that is installed: pages open far sooner. */
export function lightChromium(): string {
  const whole = ensureChromium();
  return process.env.CHROMIUM_PATH ? whole : (onPath(SHELL) ?? whole);
}
