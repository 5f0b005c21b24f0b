import { globSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

/** A value's parts, with whatever is in brackets kept whole. */
function partsOf(value) {
  let depth = 0;
  const marked = value.replace(/[()]|\s+/g, (mark) => {
    depth += { '(': 1, ')': -1 }[mark] ?? 0;
    return mark.trim() || (depth > 0 ? '' : ' ');
  });
  return marked.split(' ');
}

function takesASide(property, value) {
  // The middle is the middle in both directions, and a notch stays where it is.
  if ((property === 'left' && value === '50%') || value.includes('safe-area-inset-')) return false;
  if (/\b(left|right)\b/.test(property)) return true;
  if (/^(text-align|float|clear|transform-origin)$/.test(property)) return /left|right/.test(value);
  const [first, second = first, third = first, fourth = second] = partsOf(value);
  if (property === 'border-radius' && !value.includes(' / ')) {
    return first !== second || third !== fourth;
  }
  return /^((scroll-)?(margin|padding)|inset|border-width)$/.test(property) && second !== fourth;
}

const sidedIn = (styles) =>
  [...styles.matchAll(/^ +([a-z][a-z-]*):\s([^;{}]+);/gm)]
    .filter(([, property, value]) => takesASide(property, value.trim()))
    .map(([declaration]) => declaration.trim());

it.each([
  'margin-left: auto;',
  'right: 0;',
  'text-align: left;',
  'padding: 0 calc(1px + 2px) 0 0;',
  'border-radius: 0 6px 6px 0;',
])('"%s" would not be mirrored', (declaration) => {
  expect(sidedIn(`  ${declaration}`)).toEqual([declaration]);
});

it('styles say start and end, so that a right-to-left page is mirrored', () => {
  const found = globSync('src/**/*.{css,astro}').flatMap((file) =>
    sidedIn(readFileSync(file, 'utf8')).map((declaration) => `${file}: ${declaration}`),
  );
  expect(found).toEqual([]);
});
