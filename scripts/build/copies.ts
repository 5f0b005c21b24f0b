import type { Plugin } from 'vite';

const ISLAND = /\/apps\/pad\/ui\/GameScreen\.tsx$/;
const COPIED = /\/apps\/pad\/.*\.tsx?$|\/ui\/(Chart|Confetti|Name)\.tsx$|\/lib\/scale\.ts$/;
const MARK = '?pad-game';

/**
 * Gives the score pad's game its own copy of the modules that it shares with other pages, so that
 * they are bundled into its one file. Shared, they make nine, which gzip over the page's budget.
 */
export function copyForPadGame(): Plugin {
  return {
    name: 'copy-for-pad-game',
    enforce: 'pre',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    async resolveId(source, importer = '') {
      if (!ISLAND.test(importer) && !importer.endsWith(MARK)) return null;
      const resolved = await this.resolve(source, importer);
      return resolved && COPIED.test(resolved.id) ? resolved.id + MARK : resolved;
    },
  };
}
