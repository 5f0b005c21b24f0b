import { describe, expect, it } from 'vitest';
import { inclusive } from '../../scripts/build/media.ts';
import { newInScripts } from '../../scripts/floor/scripts.ts';
import { newInStyles } from '../../scripts/floor/styles.ts';

describe('a style sheet', () => {
  it.each([
    ['a{& b{color:red}}', 'nesting'],
    ['a{@media print{color:red}}', 'nesting'],
    [':root{--ground:light-dark(#fff,#000)}', 'light-dark()'],
    ['a{color:color-mix(in srgb,var(--a),red)}', 'color-mix()'],
    ['@media (min-aspect-ratio:1){a{color:red}}', 'a ratio as one number'],
    ['@media (width>=40rem){a{color:red}}', '@media (width>=40rem)'],
    ['@media not (min-width:40rem){a{color:red}}', '@media not (min-width:40rem)'],
    ['@media (scripting:none){a{color:red}}', '@media (scripting)'],
    ['@starting-style{a{opacity:0}}', '@starting-style'],
    ['a:popover-open{color:red}', ':popover-open'],
    ['a{height:2lh}', 'the unit lh'],
    ['a{grid-template-rows:subgrid}', 'grid-template-rows: subgrid'],
    ['a{user-select:none}', 'user-select'],
  ])('%s is too new', (css, name) => {
    expect([...newInStyles(css).keys()]).toContain(name);
  });

  it.each([
    'a:has(b){height:100dvh;width:5cqi}',
    'a{-webkit-user-select:none;user-select:none}',
    '@media (max-width:39.999rem){a{color:red}}@container (width<20rem){a{color:red}}',
    '@supports (color:color-mix(in srgb,red,red)){a{color:color-mix(in srgb,red,blue)}}',
  ])('%s suits the floor', (css) => {
    expect([...newInStyles(css)]).toEqual([]);
  });

  it('has its strict media ranges made inclusive', () => {
    expect(inclusive('(width < 40rem) and (height > 500px), (width >= 56rem)')).toBe(
      '(width <= 39.999rem) and (height >= 500.020px), (width >= 56rem)',
    );
  });
});

describe('a script', () => {
  const namesIn = (...scripts) => newInScripts(scripts).flatMap((found) => [...found.keys()]);

  it.each([
    ['a.union(b)', '.union()'],
    ['a.showPopover()', '.showPopover()'],
    ['Object.groupBy(a,b)', 'Object.groupBy'],
    ['Promise.withResolvers()', 'Promise.withResolvers'],
    ['URL.canParse(a)', 'URL.canParse'],
    ['AbortSignal.any(a)', 'AbortSignal.any'],
    ['a.values().map(b)', 'an iterator’s map()'],
    ['requestIdleCallback(a)', 'requestIdleCallback'],
    ['window.requestIdleCallback(a)', 'window.requestIdleCallback'],
    ['new OffscreenCanvas(1,1)', 'OffscreenCanvas'],
    ['class A{static{}}', 'static {}'],
    ['/(?<=a)b/.test(c)', 'lookbehind'],
    ['RegExp(`(?<!a)b`)', 'lookbehind'],
    ['/[a]/v.test(b)', expect.stringContaining('Parsing error')],
  ])('%s is too new', (code, name) => {
    expect(namesIn(code)).toContainEqual(name);
  });

  it('may use what the floor has, and its own methods of any name', () => {
    expect(namesIn('a?.at(-1)??Object.entries(b).map(URL.createObjectURL(c))')).toEqual([]);
    expect(namesIn('export const a={union(){}}', 'b.union()')).toEqual([]);
  });
});
