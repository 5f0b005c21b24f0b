import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { checkBundles, firstComponents } from '../../scripts/build/chunks.ts';
import { finished } from '../../scripts/build/finish.ts';

describe('the two bundles', () => {
  const MENU = '/game/src/pages/[...locale]/index.astro';
  const PLAY = '/game/src/pages/[...locale]/play.astro';
  const graphOf = (imports) => ({
    getModuleIds: () => Object.keys(imports),
    getModuleInfo: (id) => ({ importedIds: imports[id] }),
  });

  it('take the components of the menu and the play page, whatever they are called', () => {
    const graph = graphOf({
      [MENU]: ['Menu.astro', 'links.ts'],
      [PLAY]: ['Any.tsx'],
      '/game/src/pages/[...locale]/pad/index.astro': ['Pad.tsx'],
      'Menu.astro': ['Renamed.tsx'],
      'Renamed.tsx': ['Inner.tsx'],
    });
    expect(firstComponents(graph)).toEqual(['Renamed.tsx', 'Any.tsx']);
  });

  it.each([
    ['is gone', { [MENU]: ['Start.tsx'] }],
    ['has no island', { [MENU]: ['Start.tsx'], [PLAY]: ['links.ts'] }],
  ])('fail the build if the play page %s', (_, imports) => {
    expect(() => firstComponents(graphOf(imports))).toThrow(/No island .*play\.astro/);
  });

  it('fail the build if one stays empty', () => {
    expect(() => checkBundles(['site', 'game', 'Timer'])).not.toThrow();
    expect(() => checkBundles(['site', 'Timer'])).toThrow('"game" bundle');
  });
});

describe('finishing a page', () => {
  const FILES = {
    '/index.html': [
      '<head><meta charset="utf-8"><script data-boot>boot( 1 );</script>',
      '<meta name="inline-styles"><link rel="stylesheet" href="/a.css"></head>',
      '<astro-island component-url="/Start.js">',
    ].join(''),
    '/a.css': 'a{color:red}\n',
    '/Start.js': 'export{a}from"./site.1.js"',
    '/site.1.js': '',
  };
  const finish = (old = '', replacement = '') =>
    finished(
      new Map(Object.entries(FILES).map(([path, text]) => [path, text.replace(old, replacement)])),
    ).get('/index.html');
  const digest = (code) => createHash('sha256').update(code).digest('base64');

  it('inlines its styles, names its scripts, and allows only its own inline code', () => {
    const page = finish();
    expect(page).toContain('<style>a{color:red}</style>');
    expect(page).not.toContain('a.css');
    expect(page.match(/(?<=modulepreload" href=")[^"]+/g)).toEqual(['/Start.js', '/site.1.js']);
    expect(page).toContain(`script-src 'self' 'sha256-${digest('boot(1);')}';`);
    expect(page).toContain(`style-src 'self' 'sha256-${digest('a{color:red}')}';`);
  });

  it.each([
    ['<meta name="inline-styles">', '', 'withInlineStyles found nothing'],
    ['rel="stylesheet"', 'rel=stylesheet', 'no style sheet to inline'],
    ['/a.css', '/b.css', '/b.css is asked for, but was not built'],
    ['component-url', 'src', 'their imports were not found'],
    ['from"./', 'from"/', 'their imports were not found'],
    ['<astro-island component-url', '<other-island src', 'withPreloads found nothing'],
    ['data-boot', 'data-boot=""', 'withSmallBoot found nothing'],
    ['</head>', '</head><p class="a" style="">', 'blocks a prerendered style'],
    ['utf-8', 'UTF-8', 'does not use the site’s head'],
  ])('fails the build if %s becomes "%s"', (old, replacement, message) => {
    expect(() => finish(old, replacement)).toThrow(message);
  });
});
