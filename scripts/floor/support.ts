import type { BrowserName, CompatData, Identifier } from '@mdn/browser-compat-data';
import { createRequire } from 'node:module';
import { FLOOR } from '../build/floor.ts';

/** MDN's compatibility data. */
export const mdn: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

const floor: Partial<Record<BrowserName, number>> = FLOOR;

/** The features that one holds, by name. */
export const partsOf = (feature: Identifier | undefined): [string, Identifier][] =>
  Object.keys(feature ?? {}).flatMap((name) =>
    name !== '__compat' && feature?.[name] ? [[name, feature[name]]] : [],
  );

/** The browsers of the floor that lack a feature. `prefixes` are those it is also written with. */
export function lacking(feature: Identifier | undefined, prefixes: string[] = []): string[] {
  const support = Object.entries(feature?.__compat?.support ?? {});
  return Object.entries(floor).flatMap(([browser, oldest]) => {
    const statements = support.filter(([name]) => name === browser).flatMap(([, each]) => each);
    const has = statements.some(
      ({ version_added: added, version_removed: removed, prefix, flags, alternative_name }) =>
        !flags &&
        !alternative_name &&
        (!prefix || prefixes.includes(prefix)) &&
        parseFloat(String(added).replace('≤', '')) <= oldest &&
        !(parseFloat(String(removed)) <= oldest),
    );
    return has || statements.length === 0 ? [] : `${browser} ${oldest}`;
  });
}

/** What a file uses that is too new, each with the browsers that lack it. */
export class Findings extends Map<string, string[]> {
  check(name: string, feature: Identifier | undefined, prefixes?: string[]): void {
    const browsers = lacking(feature, prefixes);
    if (browsers.length > 0) this.set(name, browsers);
  }
}
