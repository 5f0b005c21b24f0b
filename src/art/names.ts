import type { Names } from './dictionary/index.ts';

// For the build only: a browser fetches the names of one language at a time.
const NAMES = import.meta.glob<Names>('./dictionary/names/*.json', {
  import: 'default',
  eager: true,
});

export function namesIn(language: string): Names {
  const names = NAMES[`./dictionary/names/${language}.json`];
  if (!names) throw new Error(`The dictionary has no names in ${language}`);
  return names;
}
