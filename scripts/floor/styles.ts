import type { Identifier } from '@mdn/browser-compat-data';
import { generate, parse, walk, type Block, type CssNode, type Declaration } from 'css-tree';
import { Findings, mdn, partsOf } from './support.ts';

const { properties, selectors, types, 'at-rules': atRules } = mdn.css;

const withinTypes = partsOf(types).flatMap(([, type]) => partsOf(type));
/** Functions and units, which the data files under the type that they give. */
const VALUES = new Map([...withinTypes, ...partsOf(types)]);
const UNITS = new Map(partsOf(types?.length));

/** What Media Queries 4 added: a range, `or`, and `not` before anything but a media type. */
const MEDIA_SYNTAX = { range_syntax: /[<>=]/, or_syntax: /\bor\b|\bnot\s*\(/ };

const prefixesOf = (name: string, block: Block | null): string[] =>
  (block?.children.toArray() ?? []).flatMap((node) =>
    node.type === 'Declaration' && node.property.replace(/^-\w+-/, '') === name
      ? node.property.slice(0, -name.length)
      : [],
  );

/** What a style sheet uses that the floor lacks. Whatever is behind `@supports` may be newer. */
export function newInStyles(css: string): Findings {
  const found = new Findings();

  function checkValue(node: CssNode, { property }: Declaration): void {
    const own: Identifier | undefined = properties?.[property];
    if (node.type === 'Identifier') found.check(`${property}: ${node.name}`, own?.[node.name]);
    if (node.type === 'Function') found.check(`${node.name}()`, VALUES.get(node.name));
    if (node.type === 'Dimension') found.check(`the unit ${node.unit}`, UNITS.get(node.unit));
  }

  walk(parse(css, { parseCustomProperty: true }), function (node) {
    if (node.type === 'Atrule' && node.name === 'supports') return this.skip;
    if (this.declaration) checkValue(node, this.declaration);

    const isRule = node.type === 'Rule' || node.type === 'Atrule';
    if ((isRule && this.rule) || node.type === 'NestingSelector') {
      found.check('nesting', selectors?.nesting);
    }
    if (node.type === 'Declaration') {
      const { property } = node;
      found.check(property, properties?.[property], prefixesOf(property, this.block));
    } else if (node.type === 'PseudoClassSelector' || node.type === 'PseudoElementSelector') {
      found.check(`:${node.name}`, selectors?.[node.name]);
    } else if (node.type === 'Feature' && node.kind === 'media') {
      found.check(`@media (${node.name})`, atRules?.media?.[node.name]);
      // The minifier writes 1/1 so too. `orientation` asks the same.
      if (node.name.endsWith('aspect-ratio') && node.value?.type === 'Number') {
        found.check('a ratio as one number', types?.ratio?.number_value);
      }
    } else if (node.type === 'Atrule') {
      found.check(`@${node.name}`, atRules?.[node.name]);
      const query = node.name === 'media' && node.prelude ? generate(node.prelude) : '';
      for (const [syntax, pattern] of Object.entries(MEDIA_SYNTAX)) {
        if (pattern.test(query)) found.check(`@media ${query}`, atRules?.media?.[syntax]);
      }
    }
    return undefined;
  });
  return found;
}
