/** What the benchmark notes in each page, in milliseconds since the page was asked for. */
export interface Notes {
  /** When the first pair, or else the page's hydrated content, had been painted. */
  readyAt?: number;
  /** From each touch to the end of the frame that answered it. */
  presses: number[];
  longTasks: { startTime: number; duration: number }[];
  /** Notes `readyAt` afresh, for a first pair that this page will show later. */
  awaitPair(): void;
}

declare global {
  interface Window {
    notes: Notes;
  }
}

/** Runs in each page before its own scripts, so it can use nothing outside itself. */
export function probe(): void {
  const notes: Notes = (window.notes = {
    presses: [],
    longTasks: [],
    awaitPair: () => watch(true),
  });
  // The first task after the frame. A message waits behind older tasks, and Chromium may hold an
  // urgent task back while a finger is down, so both are asked for.
  const afterPaint = (callback: () => void): void => {
    const { port1, port2 } = new MessageChannel();
    const message = new Promise((resolve) => (port1.onmessage = resolve));
    const urgent = scheduler.postTask(() => undefined, { priority: 'user-blocking' });
    port2.postMessage(null);
    void Promise.race([message, urgent]).then(callback);
  };

  // The offline worker is left out: the figures are those of a first visit.
  navigator.serviceWorker.register = () => new Promise(() => undefined);

  function watch(isGame: boolean): void {
    notes.readyAt = undefined;
    const watcher = new MutationObserver(() => {
      const isReady = isGame
        ? document.querySelector('[data-card]')
        : document.querySelector('astro-island') && !document.querySelector('astro-island[ssr]');
      if (!isReady) return;
      watcher.disconnect();
      const note = (): void => afterPaint(() => (notes.readyAt = performance.now()));
      // The first pair is put in from within its frame.
      if (isGame) note();
      else requestAnimationFrame(note);
    });
    const attributeFilter = ['ssr', 'data-card'];
    watcher.observe(document, { subtree: true, childList: true, attributeFilter });
  }
  watch(location.pathname.endsWith('/play/'));

  const timePress = ({ timeStamp }: Event): void => {
    requestAnimationFrame(() =>
      afterPaint(() => notes.presses.push(performance.now() - timeStamp)),
    );
  };
  addEventListener('pointerdown', timePress, true);
  new PerformanceObserver((list) => {
    notes.longTasks.push(
      ...list.getEntries().map(({ startTime, duration }) => ({ startTime, duration })),
    );
  }).observe({ type: 'longtask' });
}
