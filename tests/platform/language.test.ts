// @vitest-environment jsdom
import * as fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { followLanguage } from '#platform/page/language.ts';
import { junk } from './damage.ts';
import { blockStorage, inFreshTab, store, stored, textOf } from './tab.ts';

inFreshTab();

const SITE = 'https://example.org';
const homes = { en: '/game/', de: '/game/de/', hr: '/game/hr/' };

/** Loads a page in `lang`, and gives the addresses that it is replaced by. */
function visit(lang, path, page) {
  const { href, origin, pathname, search } = new URL(path, SITE);
  const sentTo = [];
  const replace = (address) => sentTo.push(String(address).replace(SITE, ''));
  vi.stubGlobal('location', { href, origin, pathname, search, replace });
  document.documentElement.lang = lang;
  followLanguage({ key: 'recognizer:settings', version: 1, homes, page });
  return sentTo;
}

function followLink(hreflang) {
  const link = Object.assign(document.createElement('a'), { hreflang, href: homes[hreflang] });
  link.addEventListener('click', (event) => event.preventDefault());
  document.body.replaceChildren(link);
  link.click();
  return link;
}

it.each([
  ['en', '/game/help/?a#b', ['/game/hr/help/?a#b']],
  ['de', '/game/de/challenge/?c=1', ['/game/hr/challenge/?c=1']],
  ['de', '/game/de', ['/game/hr/']],
  ['hr', '/game/hr/help/', []],
])('opens a page in %s at %s in the chosen language', (lang, path, sentTo) => {
  store('settings', { version: 1, locale: 'hr' });
  expect(visit(lang, path)).toEqual(sentTo);
});

it('takes a page that Back restores, and its game, to a language chosen since', () => {
  const sentTo = visit('en', '/game/dash/');
  history.replaceState({ startedAt: 77, stored: true }, '');
  store('settings', { version: 1, locale: 'de' });
  dispatchEvent(Object.assign(new Event('pageshow'), { persisted: true }));
  expect(sentTo).toEqual(['/game/de/dash/?game=77']);
});

it('opens a sent link in the browser’s language until one is chosen', () => {
  vi.spyOn(navigator, 'languages', 'get').mockReturnValue(['fr', 'hr-HR', 'en']);
  expect(visit('de', '/game/de/help/')).toEqual([]);
  expect(visit('de', '/game/de/challenge/?c=1', 'link')).toEqual(['/game/hr/challenge/?c=1']);
  store('settings', { version: 1, locale: 'de' });
  expect(visit('de', '/game/de/challenge/?c=1', 'link')).toEqual([]);
});

it.each([
  ['de', [], '/game/de/help/?a', false],
  ['hr', [], '/game/de/help/?a', true],
  ['en', ['/game/help/?a'], undefined, false],
])(
  'with %s chosen, settles on a German page that stands in for a Croatian one',
  (locale, sentTo, shown, isLacking) => {
    store('settings', { version: 1, locale });
    const replaceState = vi.spyOn(history, 'replaceState').mockImplementation(() => undefined);
    document.documentElement.removeAttribute('data-language-lacking');
    expect(visit('de', '/game/hr/help/?a')).toEqual(sentTo);
    expect(replaceState.mock.lastCall?.[2].href.replace(SITE, '')).toBe(shown);
    expect(document.documentElement.hasAttribute('data-language-lacking')).toBe(isLacking);
  },
);

it('offers the browser’s language until one is chosen', () => {
  vi.spyOn(navigator, 'languages', 'get').mockReturnValue(['fr', 'hr-HR', 'en']);
  expect(visit('en', '/game/')).toEqual([]);
  expect(document.documentElement.dataset.offer).toBe('hr');
  followLink('en');
  visit('en', '/game/');
  expect(document.documentElement.dataset.offer).toBe('');
});

it('lets a reader switch the language of a sent link where nothing can be stored', () => {
  blockStorage();
  vi.spyOn(document, 'referrer', 'get').mockReturnValue(`${SITE}/game/challenge/`);
  expect(visit('de', '/game/de/challenge/?c=1', 'link')).toEqual([]);
  expect(followLink('hr').search).toBe('?c=1');
});

it('speaks of an unknown address in the chosen language, else in that of its folder', () => {
  expect(visit('en', '/game/de/nix/', 'lost')).toEqual([]);
  expect(document.documentElement.lang).toBe('de');
  store('settings', { version: 1, locale: 'hr' });
  expect(visit('en', '/game/de/nix/', 'lost')).toEqual([]);
  expect(document.documentElement.lang).toBe('hr');
});

it('stores the language of a followed link beside the other settings', () => {
  visit('en', '/game/');
  followLink('de');
  expect(stored('settings')).toEqual({ version: 1, locale: 'de' });
  store('settings', { version: 1, theme: 'dark', locale: 'de' });
  followLink('en');
  expect(stored('settings')).toEqual({ version: 1, theme: 'dark', locale: 'en' });
});

it.each(['{"version":2,"locale":"hr"}', '{"version":1,"loc'])('leaves %s alone', (text) => {
  store('settings', text);
  expect(visit('en', '/game/')).toEqual([]);
  followLink('de');
  expect(textOf('settings')).toBe(text);
});

it('stays where it is for a language that the site lacks', async () => {
  await fc.assert(
    fc.property(fc.oneof(junk, fc.constantFrom('constructor', 'fr')), (locale) => {
      store('settings', { version: 1, locale });
      expect(visit('en', '/game/')).toEqual([]);
    }),
  );
});
