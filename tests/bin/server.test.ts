import { once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished } from 'vitest';
import { serve } from '../../bin/server.js';
import { installPackage } from './site.ts';

describe.each(['/', '/games/recognizer/'])('a site built for %s', (base) => {
  /** Not `fetch`, which would tidy the path, follow redirects and unpack the answer. */
  async function get(path, options = {}) {
    const server = await serve({ folder: installPackage().folder, base });
    onTestFinished(server.close);
    const [response] = await once(
      request({ host: '127.0.0.1', port: server.port, path, ...options }).end(),
      'response',
    );
    const body = await buffer(response);
    return { ...response.headers, status: response.statusCode, body, text: String(body) };
  }

  it.each([
    ['', 'menu', 'text/html; charset=utf-8'],
    ['help/?from=menu', 'help', 'text/html; charset=utf-8'],
    ['worker.js', 'worker', 'text/javascript; charset=utf-8'],
    ['icons/%C4%8D%201.png', 'icon', 'image/png'],
  ])('serves "%s"', async (path, text, type) => {
    expect(await get(base + path)).toMatchObject({ status: 200, text, 'content-type': type });
  });

  it.each([`${base}help`, `/${base}help`])(
    'adds the slash to %s and keeps the query',
    async (path) => {
      expect(await get(`${path}?a=1`)).toMatchObject({ status: 301, location: `${base}help/?a=1` });
    },
  );

  it.each([
    'nothing/',
    'icons/',
    'worker.js/',
    '%',
    '%00',
    '../dist-notes.txt',
    '..%2Fdist-notes.txt',
    '..%2Fpackage.json',
  ])('answers "%s" with its own 404 page', async (path) => {
    expect(await get(base + path)).toMatchObject({ status: 404, text: 'no match' });
  });

  it('leads from the bare address to the menu', async () => {
    const answer = await get('/');
    expect(answer.location ?? answer.text).toBe(base === '/' ? 'menu' : base);
  });

  it('packs text for a browser that takes gzip, but not pictures', async () => {
    const headers = { 'accept-encoding': 'gzip, br' };
    const page = await get(base, { headers });
    expect([page['content-encoding'], String(gunzipSync(page.body))]).toEqual(['gzip', 'menu']);
    expect((await get(`${base}icons/%C4%8D%201.png`, { headers })).text).toBe('icon');
  });

  it('answers HEAD with no body, and refuses to be written to', async () => {
    const head = await get(base, { method: 'HEAD' });
    expect(head).toMatchObject({ status: 200, text: '', 'content-length': '4' });
    expect(await get(base, { method: 'PUT' })).toMatchObject({ status: 405, allow: 'GET, HEAD' });
  });
});
