import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import solid from 'eslint-plugin-solid/configs/typescript';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const APPS = ['recognizer', 'dash', 'pad'];

/** Forbids the files under `folder` to import what matches any of the patterns. */
const fence = (folder, message, ...patterns) => ({
  files: [`src/${folder}/**`],
  rules: {
    'no-restricted-imports': ['error', { patterns: patterns.map((regex) => ({ regex, message })) }],
  },
});

const folders = (...names) => `^(\\.\\./)+(${names.join('|')})/`;
const ABOVE_APPS = ['pages', 'settings', 'apps'];
const PACKAGES = '^[^.]';

const appFences = APPS.flatMap((app) => {
  const outside = folders(...ABOVE_APPS, ...APPS.filter((other) => other !== app));
  return [
    fence(`apps/${app}`, 'An app imports no other app, settings or page.', outside),
    fence(`apps/${app}/stores`, 'Stores import no UI and no other app.', outside, '^\\.\\./ui/'),
    fence(
      `apps/${app}/rules`,
      'Rules import only lib and the symbol catalogue.',
      PACKAGES,
      '^\\.\\./(?!\\.\\./\\.\\./(lib/|art/catalogue))',
    ),
  ];
});

const onlyPlatform = 'Only src/platform touches storage and clocks.';

export default defineConfig(
  globalIgnores(['dist', '.astro', '.sites', 'reports']),
  js.configs.recommended,
  ts.configs.strict,
  astro.configs.recommended,
  { files: ['src/**/*.{ts,tsx}'], ...solid },
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['{src,scripts}/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
    },
  },
  ...appFences,
  ...['art', 'ui'].map((folder) =>
    fence(folder, 'Shared folders never import an app.', folders(...ABOVE_APPS)),
  ),
  ...['platform', 'i18n'].map((folder) =>
    fence(folder, 'This folder imports no app and no UI.', folders(...ABOVE_APPS, 'art', 'ui')),
  ),
  fence('settings', 'Nothing imports a page.', folders('pages')),
  fence('lib', 'lib imports only itself.', PACKAGES, '^\\.\\./'),
  {
    files: ['src/**'],
    ignores: ['src/platform/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['localStorage', 'sessionStorage', 'performance'].map((name) => ({
          name,
          message: onlyPlatform,
        })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: onlyPlatform },
        { object: 'Math', property: 'random', message: 'Use a seed.' },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'NewExpression[callee.name="Date"][arguments.length=0]',
          message: onlyPlatform,
        },
      ],
    },
  },
);
