import type { Plugin } from 'vite';
import { hostRooms } from '../../src/server/rooms/node.ts';

/** Hosts live rooms beside `npm run dev`. */
export function devRooms(base: string): Plugin {
  return {
    name: 'dev-rooms',
    configureServer({ httpServer, middlewares }) {
      if (!httpServer) return;
      const rooms = hostRooms(base);
      httpServer.on('upgrade', rooms.upgrade).on('close', rooms.close);
      // Astro takes the base off a request's address before any plugin sees it.
      middlewares.use('/rooms.json', (_, response) => response.end('true'));
    },
  };
}
