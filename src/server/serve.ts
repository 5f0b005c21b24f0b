import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { siteFiles } from './files.ts';

export interface Serving {
  /** For whatever else answers on this port, such as sockets. */
  http: Server;
  port: number;
  url: string;
  close(): Promise<void>;
}

/** Serves a built site. Port 0 takes any free port. */
export async function serve(
  { folder, base = '/' }: { folder: string; base?: string },
  { port = 0, host = '127.0.0.1' }: { port?: number; host?: string } = {},
): Promise<Serving> {
  const http = createServer();
  await once(http.listen(port, host), 'listening');
  const files = siteFiles({ folder, base });
  http.on('request', files.answer);
  const address = http.address();
  const taken = typeof address === 'object' && address ? address.port : port;
  return {
    http,
    port: taken,
    url: `http://${host.includes(':') ? `[${host}]` : host}:${taken}${base}`,
    async close() {
      const closed = new Promise((done) => http.close(done));
      http.closeAllConnections();
      await closed;
      files.close();
    },
  };
}
