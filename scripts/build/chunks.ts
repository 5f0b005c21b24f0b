import type { Plugin, Rolldown } from 'vite';

/** The pages on the way to a run's first pair. */
const FIRST_PAGES = ['/src/pages/[...locale]/index.astro', '/src/pages/[...locale]/play.astro'];
/** Solid's half of every island. */
const RENDERER = '/@astrojs/solid-js/dist/client.js';

const BUNDLES = ['site', 'game'];

const bundleOf = (id: string): string => (id.includes('/src/apps/') ? 'game' : 'site');

/** A module, and all that can be reached from it in steps. */
function reachedFrom(id: string, step: (id: string) => readonly string[] | undefined): string[] {
  const reached = new Set([id]);
  for (const module of reached) step(module)?.forEach((next) => reached.add(next));
  return [...reached];
}

interface Graph {
  getModuleIds(): Iterable<string>;
  getModuleInfo(id: string): { importedIds: readonly string[] } | null;
}

/** The Solid components that the first pages show. Those that are islands reach the browser. */
export function firstComponents(graph: Graph): string[] {
  const importsOf = (id: string): readonly string[] =>
    id.endsWith('.astro') ? (graph.getModuleInfo(id)?.importedIds ?? []) : [];
  return FIRST_PAGES.flatMap((path) => {
    const page = [...graph.getModuleIds()].find((id) => id.endsWith(path));
    const found = page ? reachedFrom(page, importsOf).filter((id) => id.endsWith('.tsx')) : [];
    if (found.length === 0) throw new Error(`No island to bundle was found on ${path}`);
    return found;
  });
}

export function checkBundles(chunkNames: string[]): void {
  const missing = BUNDLES.find((name) => !chunkNames.includes(name));
  if (missing) throw new Error(`No module went into the "${missing}" bundle`);
}

/**
 * Packs all that the menu and a ranked run need into two files: the site's and the main game's.
 * Left alone the bundler makes fifty, which gzip a quarter larger and queue on a slow connection.
 * Astro builds the pages first, which is where this learns their islands.
 */
export function twoBundles(): Plugin {
  const components = new Set<string>();

  function nameOf(id: string, graph: Rolldown.ChunkingContext): string | null {
    const isNeededFirst = reachedFrom(id, (module) => graph.getModuleInfo(module)?.importers).some(
      (module) =>
        module.endsWith(RENDERER) ||
        (components.has(module) && graph.getModuleInfo(module)?.isEntry),
    );
    return isNeededFirst ? bundleOf(id) : null;
  }

  const output: Rolldown.OutputOptions = {
    codeSplitting: {
      // A group takes its modules' imports along, so the site's must be filled first.
      groups: BUNDLES.map((name, index) => ({
        name: (id, graph) => (nameOf(id, graph) === name ? name : null),
        priority: BUNDLES.length - index,
      })),
    },
    // Has V8 compile the two whole as they load, off the main thread, and not bit by bit on it.
    postBanner: ({ name }) => (BUNDLES.includes(name) ? '//# allFunctionsCalledOnLoad' : ''),
  };

  return {
    name: 'two-bundles',
    apply: 'build',
    configEnvironment: (name) =>
      name === 'client' ? { build: { rolldownOptions: { output } } } : null,
    generateBundle(_, files) {
      if (this.environment.name === 'prerender') {
        for (const id of firstComponents(this)) components.add(id);
      } else if (this.environment.name === 'client') {
        checkBundles(Object.values(files).map(({ name = '' }) => name));
      }
    },
  };
}
