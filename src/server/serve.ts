import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { siteFiles } from './files.ts';
import { hostRooms, turnAway, type RoomHost, type RoomOptions } from './rooms/node.ts';

export interface Serving {
  http: Server;
  rooms: RoomHost;
  port: number;
  url: string;
  close(): Promise<void>;
}

/** Serves a built site, and live rooms beside it. Port 0 takes any free port. */
export async function serve(
  { folder, base = '/' }: { folder: string; base?: string },
  { port = 0, host = '127.0.0.1', ...options }: { port?: number; host?: string } & RoomOptions = {},
): Promise<Serving> {
  const http = createServer();
  await once(http.listen(port, host), 'listening');
  const files = siteFiles({ folder, base });
  const rooms = hostRooms(base, options);
  http.on('request', (request, response) => {
    if (!rooms.answer(request, response)) files.answer(request, response);
  });
  http.on('upgrade', (request, stream, head) => {
    if (!rooms.upgrade(request, stream, head)) turnAway(stream, '404 Not Found');
  });
  const address = http.address();
  const taken = typeof address === 'object' && address ? address.port : port;
  return {
    http,
    rooms,
    port: taken,
    url: `http://${host.includes(':') ? `[${host}]` : host}:${taken}${base}`,
    async close() {
      const closed = new Promise((done) => http.close(done));
      rooms.close();
      http.closeAllConnections();
      await closed;
      files.close();
    },
  };
}
