import { readFile, stat } from 'node:fs/promises';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { join, relative, resolve, sep } from 'node:path';
import sirv from 'sirv';
import { gzippedCopies } from './gzipped.ts';

export interface Site {
  /** The built site. */
  folder: string;
  /** The path it was built for, with both slashes. */
  base: string;
}

const ALREADY_PACKED = /\.(png|woff2)$/;
/** In `dev` mode sirv looks at the disk each time, so a site that is rebuilt needs no restart. */
const SIRV = { dev: true, etag: true, extensions: [] };

/** The file or folder that an address names, if it lies within the site. */
async function find(
  { folder, base }: Site,
  pathname: string,
): Promise<{ path: string; isFolder: boolean } | undefined> {
  if (!`${pathname}/`.startsWith(base)) return undefined;
  try {
    const root = resolve(folder);
    const index = pathname.endsWith('/') ? 'index.html' : '';
    const file = join(root, decodeURIComponent(pathname.slice(base.length)), index);
    if (!(file + sep).startsWith(root + sep)) return undefined;
    const path = relative(root, file).replaceAll(sep, '/');
    return { path, isFolder: (await stat(file)).isDirectory() };
  } catch {
    return undefined;
  }
}

/**
 * Answers as GitHub Pages does: gzip, validators, ten minutes of caching, a redirect to the
 * trailing slash, and `404.html`.
 */
export function siteFiles(site: Site): { answer: RequestListener; close(): void } {
  const copies = gzippedCopies(site.folder);
  const sendPlain = sirv(site.folder, SIRV);
  const sendGzipped = sirv(copies.folder, { ...SIRV, gzip: true });

  function sendFile(path: string, request: IncomingMessage, response: ServerResponse): void {
    response.setHeader('Cache-Control', 'max-age=600').setHeader('Vary', 'Accept-Encoding');
    request.url = encodeURI(`/${path}`);
    // No file is large enough to be fetched in parts, and sirv misreads some ranges.
    delete request.headers.range;
    if (ALREADY_PACKED.test(path) || !request.headers['accept-encoding']?.includes('gzip')) {
      return sendPlain(request, response);
    }
    copies.refresh(path);
    sendGzipped(request, response);
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    }
    const url = new URL(`http://site${request.url}`);
    const pathname = url.pathname.replace(/\/+/g, '/');
    const found = await find(site, pathname);
    if (found?.isFolder) {
      return response.writeHead(301, { Location: `${pathname}/${url.search}` }).end();
    }
    if (found) return sendFile(found.path, request, response);
    if (pathname === '/' && site.base !== '/') {
      return response.writeHead(302, { Location: site.base }).end();
    }
    const page = await readFile(join(site.folder, '404.html'));
    return response
      .writeHead(404, { 'Content-Type': 'text/html;charset=utf-8', 'Cache-Control': 'no-store' })
      .end(page);
  }

  return {
    answer: (request, response) =>
      void answer(request, response).catch(() => response.writeHead(500).end()),
    close: copies.remove,
  };
}
