// Where a page finds its rooms.
import { assetHref } from '../../../../i18n/links.ts';

/** The socket address of the server that the build named, or else of the page's own. */
export const socketAddress = (named?: string): string =>
  named ?? location.origin.replace('http', 'ws') + assetHref('');

/** False on a static host. If the question gets no answer, a socket may still get one. */
export async function hasOwnRooms(): Promise<boolean> {
  const answer = await fetch(assetHref('rooms.json')).then(
    (response) => response.text(),
    () => '',
  );
  return answer.trim() !== 'false';
}

/** Whether no other device can open an address on this host. */
export const isThisComputer = (hostname: string): boolean =>
  /^(.+\.)?localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/.test(hostname);
