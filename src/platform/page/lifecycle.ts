declare global {
  interface Document {
    readonly prerendering?: boolean;
  }
}

/** Resolves once the page is the player's: at once, unless the browser is loading it ahead. */
export function whenShown(): Promise<void> {
  return new Promise((resolve) => {
    if (!document.prerendering) return resolve();
    document.addEventListener('prerenderingchange', () => resolve(), { once: true });
  });
}

/** Has a page that is loaded ahead laid out now. The browser would wait until it is shown. */
export function layOutAhead(): void {
  if (document.prerendering) document.body.getBoundingClientRect();
}

/** Calls back when Back or Forward brings the page out of memory. Returns the way to stop. */
export function onRestore(callback: () => void): () => void {
  const listener = (event: PageTransitionEvent): void => {
    if (event.persisted) callback();
  };
  addEventListener('pageshow', listener);
  return () => removeEventListener('pageshow', listener);
}

/** Calls back at what may be the page's last moment: a phone discards hidden tabs unannounced. */
export function onHide(callback: (isLeaving: boolean) => void): () => void {
  const listener = (): void => {
    if (document.hidden) callback(false);
  };
  const leave = (): void => callback(true);
  document.addEventListener('visibilitychange', listener);
  addEventListener('pagehide', leave);
  return () => {
    document.removeEventListener('visibilitychange', listener);
    removeEventListener('pagehide', leave);
  };
}
