import { readFile, stat } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, resolve, sep } from 'node:path';
import { gzipSync } from 'node:zlib';

/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.webmanifest': 'application/manifest+json',
  '.woff2': 'font/woff2',
};
const ALREADY_PACKED = ['.png', '.woff2'];

/**
 * @typedef {object} Site
 * @property {string} folder The built site.
 * @property {string} [base] The path it was built for, with both slashes.
 */

/**
 * The file or folder that an address names, if it lies within the site.
 * @param {Site} site
 * @param {string} pathname
 * @returns {Promise<{ path: string, isFolder: boolean } | undefined>}
 */
async function find({ folder, base = '/' }, pathname) {
  if (!`${pathname}/`.startsWith(base)) return undefined;
  try {
    const root = resolve(folder);
    const index = pathname.endsWith('/') ? 'index.html' : '';
    const path = join(root, decodeURIComponent(pathname.slice(base.length)), index);
    if (!(path + sep).startsWith(root + sep)) return undefined;
    return { path, isFolder: (await stat(path)).isDirectory() };
  } catch {
    return undefined;
  }
}

/**
 * @param {Site} site
 * @param {import('node:http').IncomingMessage} request
 * @param {import('node:http').ServerResponse} response
 * @returns {Promise<unknown>}
 */
async function answer(site, request, response) {
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    return response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  }
  const url = new URL(`http://site${request.url}`);
  const pathname = url.pathname.replace(/\/+/g, '/');
  const found = await find(site, pathname);
  if (found?.isFolder) {
    return response.writeHead(301, { Location: `${pathname}/${url.search}` }).end();
  }
  if (!found && pathname === '/' && site.base && site.base !== '/') {
    return response.writeHead(302, { Location: site.base }).end();
  }
  const path = found?.path ?? join(site.folder, '404.html');
  const type = extname(path);
  const packed =
    !ALREADY_PACKED.includes(type) && request.headers['accept-encoding']?.includes('gzip');
  const content = await readFile(path);
  const body = packed ? gzipSync(content) : content;
  response.writeHead(found ? 200 : 404, {
    'Content-Type': TYPES[type] ?? 'application/octet-stream',
    'Content-Length': body.length,
    'Cache-Control': found ? 'max-age=600' : 'no-store',
    Vary: 'Accept-Encoding',
    ...(packed && { 'Content-Encoding': 'gzip' }),
  });
  return response.end(body);
}

/**
 * Serves a built site as GitHub Pages does: gzip, ten minutes of caching, a redirect to the
 * trailing slash, and `404.html`. Port 0 takes any free port.
 * @param {Site} site
 * @param {{ port?: number, host?: string }} [where]
 * @returns {Promise<{ port: number, url: string, close(): Promise<void> }>}
 */
export async function serve(site, { port = 0, host = '127.0.0.1' } = {}) {
  const server = createServer((request, response) => {
    answer(site, request, response).catch(() => response.writeHead(500).end());
  });
  await new Promise((listening, failed) => {
    server.once('error', failed).listen(port, host, () => listening(undefined));
  });
  const address = server.address();
  const taken = typeof address === 'object' && address ? address.port : port;
  return {
    port: taken,
    url: `http://${host.includes(':') ? `[${host}]` : host}:${taken}${site.base ?? '/'}`,
    close: () =>
      new Promise((closed) => {
        server.close(() => closed());
        server.closeAllConnections();
      }),
  };
}
