import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { expect, it, onTestFinished } from 'vitest';
import { serve } from '../../bin/server.js';
import { installPackage } from './site.ts';

const run = ({ program }, ...args) =>
  spawnSync(process.execPath, [program, ...args], { encoding: 'utf8', timeout: 30_000 });

it.each(['/', '/sub/'])(
  'serves a site built for %s to this computer, and says where',
  async (base) => {
    const child = spawn(process.execPath, [installPackage(base).program, '--port', '0']);
    onTestFinished(() => void child.kill());
    const [line] = await once(createInterface(child.stdout), 'line');
    const url = line.replace('Recognizer is at ', '');
    expect(url).toMatch(new RegExp(`^http://127\\.0\\.0\\.1:\\d+${base}$`));
    expect(await (await fetch(url)).text()).toBe('menu');
  },
);

it('says that a port is in use, and what to do', async () => {
  const installed = installPackage();
  const { port, close } = await serve(installed);
  onTestFinished(close);
  expect(run(installed, '--port', String(port), '--host', '127.0.0.1')).toMatchObject({
    status: 1,
    stderr: `Port ${port} is already in use. Choose another with --port.\n`,
  });
});

it.each([
  [['--port', 'eighty'], '--port takes a whole number'],
  [['--port', '65536'], '--port takes a whole number'],
  [['--port='], '--port takes a whole number'],
  [['--port'], 'Usage:'],
  [['--host='], '--host takes an address'],
  [['--prot', '80'], '--prot'],
  [['8080'], 'Usage:'],
])('refuses %j', (args, message) => {
  const { status, stderr } = run(installPackage(), ...args);
  expect(stderr).toContain(message);
  expect(status).toBe(2);
});

it('explains itself', () => {
  const { status, stdout } = run(installPackage(), '--help');
  expect(stdout).toContain('recognizer [--port N] [--host H]');
  expect(status).toBe(0);
});

it('says how to build a site that is missing', () => {
  const installed = installPackage();
  rmSync(installed.folder, { recursive: true });
  const { status, stderr } = run(installed, '--port', '0');
  expect(stderr).toContain('npm run build');
  expect(status).toBe(1);
});
