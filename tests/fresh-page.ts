// Files that need a page share a process, since jsdom takes a second to load. Each still gets a
// window and modules of its own, so that none meets another's listeners, storage or state.
import { afterAll, vi } from 'vitest';
import { builtinEnvironments } from 'vitest/runtime';

vi.resetModules();
// The last file's Solid has gone with its modules, so the next is no second copy to warn of.
delete globalThis.Solid$$;
const page = await builtinEnvironments.jsdom.setup(globalThis, {});
// jsdom lays nothing out, so no size ever changes.
globalThis.ResizeObserver = class {
  observe = () => undefined;
  disconnect = () => undefined;
};

afterAll(async () => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  await page.teardown(globalThis);
});
