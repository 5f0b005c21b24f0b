// These functions are written into each page's head as text, so they can use nothing outside
// themselves. They run before first paint, and before any other script can fail.

/** Applies the theme and motion settings, and keeps them applied. */
export function followPreferences(key: string): void {
  const { dataset } = document.documentElement;
  const system = matchMedia('(prefers-reduced-motion: reduce)');

  const read = (): Record<string, unknown> => {
    try {
      return { ...JSON.parse(localStorage.getItem(key) ?? '{}') };
    } catch {
      return {};
    }
  };
  const apply = (event?: Event): void => {
    const { theme, reducedMotion } = event instanceof CustomEvent ? event.detail : read();
    const reduced = typeof reducedMotion === 'boolean' ? reducedMotion : system.matches;
    dataset.theme = theme === 'light' || theme === 'dark' ? theme : 'system';
    for (const bar of document.querySelectorAll<HTMLMetaElement>('[data-bar]')) {
      const scheme = bar.dataset.bar;
      const chosen = scheme === theme ? 'all' : 'not all';
      bar.media = dataset.theme === 'system' ? `(prefers-color-scheme: ${scheme})` : chosen;
    }
    dataset.motion = reduced ? 'reduced' : 'full';
  };

  apply();
  system.addEventListener('change', apply);
  for (const type of ['storage', 'pageshow', 'preferences']) addEventListener(type, apply);
}

/** Shows the page's failure message when one of the site's scripts does not load, or throws. */
export function watchForFailure(): void {
  const fail = (): void => {
    document.documentElement.dataset.failed = '';
  };
  const onError = ({ target, filename }: ErrorEvent): void => {
    // A browser extension's errors are not the site's.
    if (target instanceof HTMLScriptElement || filename?.startsWith(location.origin)) fail();
  };
  addEventListener('error', onError, true);
  addEventListener('astro:hydration-error', fail, true);
  addEventListener('unhandledrejection', ({ reason }) => {
    if (!/-extension:/.test(String(reason?.stack))) fail();
  });
  // Followed as a link, Reload would drop the address's fragment and the tab's game with it.
  addEventListener('click', (event) => {
    if (!(event.target instanceof Element && event.target.closest('[data-reload]'))) return;
    event.preventDefault();
    location.reload();
  });
}

/** Marks each input that the player uses, so that an island arriving late can keep their choice. */
export function markTouchedInputs(): void {
  const mark = ({ target }: Event): void => {
    if (target instanceof HTMLInputElement) target.dataset.touched = '';
  };
  addEventListener('click', mark, true);
  addEventListener('input', mark, true);
}

/** Holds on to the browser's offer to install the site, for `install.ts`. */
export function keepInstallOffer(): void {
  addEventListener('beforeinstallprompt', (offer) => (window.installOffer = offer));
}
