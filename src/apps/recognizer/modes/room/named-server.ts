// For the build only.

/** The socket address of the server that `ROOMS_URL` names, with a closing slash. */
export function namedServer(given = process.env.ROOMS_URL): string | undefined {
  if (!given) return undefined;
  const url = URL.parse(given.trim().replace(/^http/i, 'ws'));
  if (!url || !/^wss?:$/.test(url.protocol)) {
    throw new Error(`ROOMS_URL takes an address such as https://rooms.example, not "${given}".`);
  }
  return url.origin + url.pathname.replace(/\/*$/, '/');
}
