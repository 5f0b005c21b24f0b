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

/** Keeps every page in the chosen language. Following a link with `hreflang` chooses one. */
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

  function wanted(): string | undefined {
    const isFromSite = document.referrer.startsWith(location.origin + homes.en);
    const guesses = page === 'link' && !isFromSite ? navigator.languages : [];
    return [preferences()?.locale, ...guesses.map((tag) => tag.split('-')[0])].find(isKnown);
  }

  function follow(): void {
    const locale = wanted();
    if (page === 'lost') {
      const inPath = Object.entries(homes).findLast(([, home]) =>
        location.pathname.startsWith(home),
      );
      root.lang = locale ?? inPath?.[0] ?? root.lang;
    } else if (locale && locale !== root.lang) {
      const address = new URL(location.href);
      address.pathname = homes[locale] + location.pathname.slice(homes[root.lang]?.length);
      // The history entry, which knows the game under way, does not come along.
      if (history.state?.stored) address.searchParams.set('game', history.state.startedAt);
      location.replace(address);
    }
  }

  function choose({ target }: Event): void {
    const link = target instanceof Element && target.closest('a[hreflang]');
    if (!(link instanceof HTMLAnchorElement)) return;
    link.search = location.search;
    link.hash = location.hash;
    const stored = preferences();
    try {
      if (stored) localStorage.setItem(key, JSON.stringify({ ...stored, locale: link.hreflang }));
    } catch {
      // With storage full, the language holds for as long as the site's own links are followed.
    }
  }

  follow();
  addEventListener('pageshow', ({ persisted }) => persisted && follow());
  for (const type of ['click', 'auxclick']) addEventListener(type, choose);
}
