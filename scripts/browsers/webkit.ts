import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { ensureProgram, WINDOW, type Driver } from './driver.ts';

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const address = probe.address();
  await once(probe.close(), 'close');
  if (typeof address !== 'object' || !address) throw new Error('There is no free port');
  return address.port;
}

/** WebKitGTK, through plain WebDriver calls, on a virtual screen. */
export async function openWebKit(): Promise<Driver> {
  const program = ensureProgram(['WebKitWebDriver'], 'webkit2gtk-driver');
  const xvfb = ensureProgram(['xvfb-run'], 'xvfb', 'xauth');
  const port = await freePort();
  const { pid } = spawn(xvfb, ['-a', program, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  // The whole group: the screen, the driver and the browser.
  const stop = (): unknown => pid && process.kill(-pid);

  async function call<T>(path: string, body?: object, method = body ? 'POST' : 'GET'): Promise<T> {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error} ${value.message}`);
    return value;
  }

  try {
    for (let tries = 0; tries < 100 && !(await call('status').catch(() => false)); tries++)
      await sleep(200);
    const { sessionId, capabilities } = await call<{
      sessionId: string;
      capabilities: { browserVersion: string };
    }>('session', { capabilities: {} });
    const session = `session/${sessionId}`;
    await call(`${session}/window/rect`, WINDOW);
    return {
      version: capabilities.browserVersion,
      goto: (url) => call(`${session}/url`, { url }),
      evaluate: (script) =>
        call(`${session}/execute/sync`, { script: `return (${script})()`, args: [] }),
      click(point) {
        const actions = [
          { type: 'pointerMove', ...point },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ];
        return call(`${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions }] });
      },
      screenshot: async () => Buffer.from(await call<string>(`${session}/screenshot`), 'base64'),
      close: () => call(session, undefined, 'DELETE').finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
