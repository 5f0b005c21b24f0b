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

/** Lets the browser paint and take input in the middle of long work. */
export function breathe(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

const FRAME_MS = 17;

/** Calls back once the frame that is being prepared has had time to reach the screen. */
export function afterPaint(callback: () => void): void {
  requestAnimationFrame(() => setTimeout(callback, FRAME_MS));
}

/** Whether one of the site's own pages led here. */
export function cameFromSite(): boolean {
  return document.referrer.startsWith(`${location.origin}/`);
}

export function urlParams(): URLSearchParams {
  return new URLSearchParams(location.search);
}

/** What this tab's history entry holds. It survives a reload, even where storage is blocked. */
export function recallInTab(): unknown {
  return history.state;
}

export function keepInTab(state: unknown, url?: string): void {
  try {
    history.replaceState(state, '', url);
  } catch {
    // Safari refuses more than 100 changes in ten seconds; the next one catches up.
  }
}
