// Like those in `boot.ts`, this function is written into each page's head as text.

export interface LanguagePlan {
  /** The key and version of the stored preferences. */
  key: string;
  version: number;
  /** The menu's path in each language. */
  homes: Record<string, string>;
  /**
   * A `link` is sent to people, so with no choice stored it takes their browser's language. The
   * page for a `lost` address holds every language, and shows the one that `<html lang>` names.
   */
  page?: 'link' | 'lost';
}

/**
 * Keeps every page in the chosen language. Following a link with `hreflang` chooses one. Until then,
 * `data-offer` names the browser's.
 */
export function followLanguage({ key, version, homes, page }: LanguagePlan): void {
  const root = document.documentElement;
  const isKnown = (locale: unknown): locale is string =>
    Object.keys(homes).some((known) => known === locale);

  /** Undefined if they are not this function's to change: damaged, newer or blocked. */
  function preferences(): Record<string, unknown> | undefined {
    try {
      const stored = JSON.parse(localStorage.getItem(key) ?? 'null') ?? { version };
      return stored.version === version ? stored : undefined;
    } catch {
      return undefined;
    }
  }

  const spoken = (): string | undefined =>
    navigator.languages.map((tag) => tag.split('-')[0]).find(isKnown);

  function wanted(): string | undefined {
    const isFromSite = document.referrer.startsWith(location.origin + homes.en);
    return [preferences()?.locale, page === 'link' && !isFromSite && spoken()].find(isKnown);
  }

  function follow(): void {
    const locale = wanted();
    const [addressed = root.lang, home = ''] =
      Object.entries(homes).findLast(([, each]) => `${location.pathname}/`.startsWith(each)) ?? [];
    const addressIn = (language: string): URL => {
      const address = new URL(location.href);
      address.pathname = homes[language] + location.pathname.slice(home.length);
      return address;
    };
    root.dataset.offer = locale ? '' : (spoken() ?? '');
    if (page === 'lost') {
      root.lang = locale ?? addressed;
    } else if (locale && locale !== root.lang && locale !== addressed) {
      const address = addressIn(locale);
      // The history entry, which knows the game under way, does not come along.
      if (history.state?.stored) address.searchParams.set('game', history.state.startedAt);
      location.replace(address);
    } else if (addressed !== root.lang) {
      // The offline copy lacks the address's language, and has answered in one that it holds.
      history.replaceState(history.state, '', addressIn(root.lang));
      root.toggleAttribute('data-language-lacking', locale === addressed);
    }
  }

  function keep(locale: string): void {
    const stored = preferences();
    try {
      if (stored) localStorage.setItem(key, JSON.stringify({ ...stored, locale }));
    } catch {
      // With storage full, the language holds for as long as the site's own links are followed.
    }
  }

  function choose(event: MouseEvent): void {
    const link = event.target instanceof Element && event.target.closest('a[hreflang]');
    if (!(link instanceof HTMLAnchorElement)) return;
    link.search = location.search;
    link.hash = location.hash;
    const opensHere = !(event.button || event.ctrlKey || event.metaKey || event.shiftKey);
    if (link.hreflang === root.lang) root.dataset.offer = '';
    if (!opensHere || !navigator.serviceWorker?.controller) return keep(link.hreflang);
    // With an offline copy there may be no connection, so a language counts once its page is here.
    event.preventDefault();
    fetch(link.href).then(
      () => {
        keep(link.hreflang);
        location.assign(link.href);
      },
      () => {
        root.toggleAttribute('data-language-lacking', true);
        document.querySelector('[data-needs-connection]')?.scrollIntoView({ block: 'nearest' });
      },
    );
  }

  follow();
  addEventListener('pageshow', ({ persisted }) => persisted && follow());
  addEventListener('online', () => root.removeAttribute('data-language-lacking'));
  addEventListener('click', choose);
  addEventListener('auxclick', choose);
}
