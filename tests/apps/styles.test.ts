import { generate, parse } from 'css-tree';
import { globSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

/** What each outermost selector starts with, such as `.page.menu`. */
function rootsIn(nodes) {
  return nodes.toArray().flatMap((node) => {
    if (node.type === 'Atrule') return node.block ? rootsIn(node.block.children) : [];
    if (node.type !== 'Rule') return [];
    const selectors = node.prelude.children.toArray().map((selector) => generate(selector));
    return selectors.flatMap((selector) => /^(\.[\w-]+)+/.exec(selector)?.[0] ?? []);
  });
}

const rootsOf = (app) =>
  new Set(
    globSync(`src/apps/${app}/**/*.css`).flatMap((file) =>
      rootsIn(parse(readFileSync(file, 'utf8')).children),
    ),
  );

it.each([
  ['recognizer', 'dash'],
  ['recognizer', 'pad'],
  ['dash', 'pad'],
])('%s and %s style no class of the same name', (one, other) => {
  expect(rootsOf(one).size).toBeGreaterThan(10);
  expect([...rootsOf(one).intersection(rootsOf(other))]).toEqual([]);
});
