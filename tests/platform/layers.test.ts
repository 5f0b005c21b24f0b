// @vitest-environment jsdom
import { beforeEach, expect, it, vi } from 'vitest';
import { layerEntry, readHistoryState, replaceHistory } from '#platform/page/address.ts';
import { addLayer } from '#platform/page/layers.ts';

const arrival = () => new Promise((done) => addEventListener('popstate', done, { once: true }));
const entry = () => [readHistoryState(), location.search + location.hash, layerEntry()?.name];

async function go(steps) {
  history.go(steps);
  await arrival();
}

async function openLayer(name) {
  const dismiss = vi.fn(() => close());
  const close = addLayer(dismiss, name);
  await Promise.resolve();
  return { dismiss, close };
}

beforeEach(() => {
  history.pushState(null, '', '?before');
  history.pushState(null, '', '?page');
});

it('closes one layer at each Back, the top one first, and only then leaves', async () => {
  const [lower, upper] = [await openLayer('lower'), await openLayer('upper')];
  expect(entry()).toEqual([null, '?page', 'upper']);
  await go(-1);
  expect([lower, upper].map(({ dismiss }) => dismiss.mock.calls.length)).toEqual([0, 1]);
  await go(-1);
  expect(lower.dismiss).toHaveBeenCalledOnce();
  expect(entry()).toEqual([null, '?page', undefined]);
  await go(-1);
  expect(location.search).toBe('?before');
});

it('keeps the game and the address that were written under a layer, or as it closed', async () => {
  const onNewLink = vi.fn();
  addEventListener('hashchange', onNewLink);
  replaceHistory({ moves: 1 }, '?page#deck=old');
  const { close, dismiss } = await openLayer();
  replaceHistory({ moves: 2 });
  close();
  await Promise.resolve();
  replaceHistory(readHistoryState(), '?topic=farm');
  await arrival();
  expect(entry()).toEqual([{ moves: 2 }, '?topic=farm', undefined]);
  await new Promise((done) => setTimeout(done, 5));
  expect([dismiss, onNewLink].flatMap(({ mock }) => mock.calls)).toEqual([]);
  await go(-1);
  expect(location.search).toBe('?before');
});

it('does not bring back an earlier game by Forward to a closed layer', async () => {
  replaceHistory({ moves: 1 });
  await openLayer();
  await go(-1);
  replaceHistory(null);
  await go(1);
  expect(readHistoryState()).toBeNull();
  await arrival();
  expect(entry()).toEqual([null, '?page', undefined]);
});

it('lets a link to another fragment of the page keep its address', async () => {
  const { dismiss } = await openLayer();
  const arrived = arrival();
  location.hash = '#game=sent';
  await arrived;
  expect(dismiss).toHaveBeenCalledOnce();
  expect([location.hash, layerEntry()]).toEqual(['#game=sent', undefined]);
});
