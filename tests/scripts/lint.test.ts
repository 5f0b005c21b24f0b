import { ESLint } from 'eslint';
import { describe, expect, it } from 'vitest';

const eslint = new ESLint({ ruleFilter: ({ ruleId }) => /^(layout\/|no-restricted)/.test(ruleId) });

async function complaints(file, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${file}` });
  return messages.map(({ message }) => message).join('\n');
}

const GAME = 'apps/recognizer';

describe('an import', () => {
  it.each([
    [`${GAME}/rules/layout-2/pack.ts`, '../deck.ts'],
    [`${GAME}/rules/layout-2/pack.ts`, '../../../../lib/random.ts'],
    [`${GAME}/rules/deck.ts`, '../../../art/catalogue.ts'],
    [`${GAME}/rules/deck.ts`, '../../../art/outlines.json'],
    [`${GAME}/modes/duel/parts/Seat.tsx`, '../store.ts'],
    [`${GAME}/modes/duel/store.ts`, '../../board/Board.tsx'],
    ['messages/de/site.ts', '../en/site.ts'],
    ['i18n/format.ts', '#messages/plural.ts'],
    [`${GAME}/rules/deck.ts`, '#lib/list.ts'],
    [`${GAME}/modes/duel/store.ts`, '#recognizer/board/Board.tsx'],
    [`${GAME}/modes/list.ts`, './duel/store.ts'],
    [`${GAME}/menu/Start.tsx`, '../modes/list.ts'],
    [`${GAME}/backup.ts`, './modes/duel/history.ts'],
    ['apps/pad/ui/Home.tsx', '../stores/game.ts'],
    ['settings/stores.ts', '../apps/pad/stores/backup.ts'],
    ['server/rooms.ts', `../${GAME}/rules/deal.ts`],
    ['server/rooms.ts', 'ws'],
    ['server/rooms.ts', '#decks/rules/recipe.ts'],
    [`${GAME}/rules/deck.ts`, '#decks/rules/recipe.ts'],
    ['apps/dash/ui/Home.tsx', '#decks/DeckChoice.tsx'],
    ['decks/DeckChoice.tsx', '#ui/Choice.tsx'],
    ['platform/storage/photos.ts', 'idb-keyval'],
    ['ui/Icon.tsx', './font/Latn.woff2?url'],
  ])('in %s of %s is allowed', async (file, path) => {
    expect(await complaints(file, `import '${path}';`)).toBe('');
  });

  it.each([
    ['i18n/links.ts', '../platform/clock.ts', 'one way'],
    ['platform/storage/saved.ts', '../../ui/store.ts', 'one way'],
    ['ui/Choice.tsx', '#decks/store.ts', 'one way'],
    ['decks/DeckChoice.tsx', '#recognizer/rules/deal.ts', 'Only pages and settings'],
    ['decks/rules/recipe.ts', '../store.ts', 'Rules import only'],
    [`${GAME}/rules/deal.ts`, '#decks/store.ts', 'Rules import only'],
    ['server/rooms.ts', '#decks/store.ts', 'only rules and lib'],
    ['lib/list.ts', 'zod', 'only itself'],
    ['ui/styles/deep/a.ts', '../../../apps/pad/rules/game.ts', 'Only pages and settings'],
    ['apps/pad/ui/Home.tsx', '../../../settings/stores.ts', 'Only pages and settings'],
    ['apps/pad/ui/Home.tsx', '../../dash/ui/Card.css', 'each other'],
    ['apps/pad/ui/Home.tsx', './../ui/../../dash/rules/game.ts', 'each other'],
    ['apps/pad/ui/Home.tsx', '/src/apps/dash/rules/game.ts', 'each other'],
    ['apps/pad/ui/Home.tsx', '#dash/rules/game.ts', 'each other'],
    ['apps/pad/ui/Home.tsx', '#apps/dash/rules/game.ts', 'each other'],
    ['i18n/links.ts', '#platform/clock.ts', 'one way'],
    [`${GAME}/modes/duel/store.ts`, '#recognizer/modes/daily/store.ts', 'another mode'],
    ['apps/pad/ui/Home.tsx', '#messages/en/pad.ts', 'Only i18n imports messages'],
    ['messages/en/symbols.ts', '#art/catalogue.ts', 'Messages import only'],
    ['apps/dash/stores/deep/game.ts', '../../ui/Card.tsx', 'no UI'],
    ['apps/pad/stores/game.ts', '../../../ui/store.ts', 'no UI'],
    ['messages/en/site.ts', '#i18n/format.ts', 'Messages import only'],
    [`${GAME}/modes/duel/store.ts`, '../daily/store.ts', 'another mode'],
    [`${GAME}/modes/duel/store.ts`, '../list.ts', 'another mode'],
    ...['board', 'run', 'records', 'maker', 'player'].map((folder) => [
      `${GAME}/${folder}/a.ts`,
      '../modes/duel/store.ts',
      'know the modes',
    ]),
    [`${GAME}/board/a.ts`, '../modes/list.ts', 'know the modes'],
    [`${GAME}/rules/deal.ts`, 'nanostores', 'Rules import only'],
    [`${GAME}/rules/deal.ts`, '../../../art/Drawing.tsx', 'Rules import only'],
    [`${GAME}/rules/layout-2/pack.ts`, '../../run/session.ts', 'Rules import only'],
    ['decks/photos.ts', 'idb-keyval', 'storage and sockets'],
    [`${GAME}/run/session.ts`, '../../../server/serve.ts', 'never imports the server'],
    ['server/rooms.ts', '../platform/clock.ts', 'only rules and lib'],
    ['server/rooms.ts', `../${GAME}/run/session.ts`, 'only rules and lib'],
    ['settings/Data.tsx', '../pages/404.astro', 'a page'],
    ['ui/store.ts', '../../scripts/board.ts', 'outside'],
  ])('in %s of %s is refused', async (file, path, reason) => {
    expect(await complaints(file, `import '${path}';`)).toContain(reason);
  });

  const PATH = `'../platform/clock.ts'`;

  it.each([
    ['a.ts', `import type { A } from ${PATH};`],
    ['a.ts', `type A = import(${PATH}).A;`],
    ['a.ts', `export { a } from ${PATH};`],
    ['a.ts', `export * from ${PATH};`],
    ['a.tsx', `await import(${PATH});`],
    ['A.astro', `---\nimport { a } from ${PATH};\n---\n`],
    ['A.astro', `<script>\nimport { a } from ${PATH};\n</script>\n`],
  ])('is seen in %s as %j', async (file, code) => {
    expect(await complaints(`i18n/${file}`, code)).toContain('one way');
  });

  it('must name its file', async () => {
    expect(await complaints('ui/a.ts', 'await import(`../${name}.ts`);')).toContain('plain string');
  });

  it('may give messages a symbol’s type, but not a store’s', async () => {
    const typeFrom = (path) =>
      complaints('messages/en/pad.ts', `import type { A } from '${path}';`);
    expect(await typeFrom('#art/catalogue.ts')).toBe('');
    expect(await typeFrom('#platform/storage/saved.ts')).toContain('Messages import only');
  });
});

describe('the page’s texts', () => {
  const IMPORT = `import { t } from '#i18n/texts.ts';`;

  it.each([
    ['a.ts', `${IMPORT} const a = () => t.room.setup[kind];`],
    ['A.astro', `---\n${IMPORT}\nconst { title } = t.room;\n---\n<p>{t.room.title}</p>`],
    ['a.ts', 'const a = (t) => t;'],
  ])('may be read in %s as %j', async (file, code) => {
    expect(await complaints(`ui/${file}`, code)).toBe('');
  });

  it.each([
    [`${IMPORT} const a = () => t[section];`, 'only as'],
    [`${IMPORT} const a = () => show(t);`, 'only as'],
    [`${IMPORT} function a() { const { room } = t; }`, 'only as'],
    [`${IMPORT} const a = (t) => t.title;`, 'only as'],
    [`${IMPORT} export { t };`, 'only as'],
    [`${IMPORT} const TITLE = t.room.title;`, 'inside a function'],
    [`import { t as texts } from '../i18n/texts.ts';`, 'own name'],
    [`import * as texts from '#i18n/texts.ts';`, 'own name'],
  ])('may not be read as %j', async (code, reason) => {
    expect(await complaints('ui/a.ts', code)).toContain(reason);
  });
});

it.each([
  'localStorage.clear()',
  'window.sessionStorage.clear()',
  'indexedDB.open("a")',
  'performance.now()',
  'Date.now()',
  'new Date()',
  'new WebSocket("/")',
])('only platform and server may call %s', async (code) => {
  expect(await complaints(`${GAME}/run/a.ts`, code)).toContain('Only platform and server');
  expect(await complaints('platform/a.ts', code)).toBe('');
  expect(await complaints('server/a.ts', code)).toBe('');
});

it.each([
  ['export let a = 1;', true],
  ['let a = 1; export { a as b };', true],
  ['let a = 1; export const read = () => a;', false],
])('%s is refused: %s', async (code, isRefused) => {
  expect((await complaints('platform/a.ts', code)).includes('not a let')).toBe(isRefused);
});
