import type { Rolldown } from 'vite';
import type { BuiltSite } from './preloads.ts';

/** The islands on the way from the menu to a run's first pair. */
const FIRST_ISLANDS =
  /\/(StartForm|Languages|StorageNotices|Controls|Timer|RunBoard|Dealer)\.tsx$|\/hydrate\.ts$/;

const isGame = (id: string): boolean => id.includes('/src/apps/recognizer/');

function isNeededFirst(id: string, graph: Rolldown.ChunkingContext): boolean {
  const dependants = new Set([id]);
  for (const module of dependants) {
    if (FIRST_ISLANDS.test(module) && !/\/apps\/(?!recognizer\/)/.test(module)) return true;
    for (const importer of graph.getModuleInfo(module)?.importers ?? []) dependants.add(importer);
  }
  return false;
}

/**
 * Packs all that the menu and a ranked run need into two files: the site's and the main game's.
 * Left alone the bundler makes fifty, which gzip a quarter larger and queue on a slow connection.
 */
export const codeSplitting: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: (id, graph) => (!isGame(id) && isNeededFirst(id, graph) ? 'site' : null), priority: 1 },
    { name: (id, graph) => (isGame(id) && isNeededFirst(id, graph) ? 'game' : null) },
  ],
};

/** Has V8 compile those two files whole as they load, off the main thread, and not bit by bit on it. */
export const postBanner = ({ name, isEntry }: Rolldown.RenderedChunk): string =>
  !isEntry && (name === 'site' || name === 'game') ? '//# allFunctionsCalledOnLoad' : '';

const ISLAND = /component-url="([^"]+\/)([^"/]+)" component-export="\w+"/g;
const SIGNPOST = /^export\{([\w$]+) as \w+\}from"\.\/([^"]+)";\s*$/;

/** Points islands straight at those files. The bundler leaves a one-line file on the way to each. */
export function withoutSignposts(html: string, site: BuiltSite): string {
  return html.replace(ISLAND, (island, folder: string, file: string) => {
    const [, name, target] = SIGNPOST.exec(site.get(folder + file) ?? '') ?? [];
    return target ? `component-url="${folder}${target}" component-export="${name}"` : island;
  });
}
