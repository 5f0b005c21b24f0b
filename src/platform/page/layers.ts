// While anything covers the page, the tab's history has one more entry, so that Back closes it.
// What the page writes to either of the two entries is carried to the other, so no game is lost.
import { layerEntry, readHistoryState, replaceHistory, written } from './address.ts';
import { onRestore } from './lifecycle.ts';

interface Layer {
  /** Outlasts a reload, so that the page can open the layer again. */
  name: string;
  /** May ask for confirmation, and so leave the layer open. */
  dismiss: () => void;
}

const layers: Layer[] = [];
/** The address of the entry below, while the layers' entry is the current one. */
let below: string | undefined;
let isGoingBack = false;
let isFollowing = false;
let onForward: ((name: string) => void) | undefined;

function noteEntry(): void {
  Object.assign(written, { state: readHistoryState(), url: location.href });
}

function matchHistory(): void {
  if (isGoingBack) return;
  const [name, entry] = [layers.at(-1)?.name, layerEntry()];
  below = entry?.below;
  if (name && name !== entry?.name) {
    below ??= location.href;
    const state = { ...history.state, layer: { name, below } };
    history[entry ? 'replaceState' : 'pushState'](state, '');
  } else if (!name && entry) {
    isGoingBack = true;
    history.back();
  }
}

/** Waits a moment, so that a layer which replaces another reuses its history entry. */
const matchHistorySoon = (): void => queueMicrotask(matchHistory);

/** Gives the entry that was reached what the one that was left had. */
function carryOver(): void {
  const reached = location.href;
  const { state, url = reached } = written;
  if (new URL(url).hash !== location.hash) {
    // The page would take the entry's old fragment for a new link.
    const hide = (event: HashChangeEvent): void => {
      if (event.newURL === reached) event.stopImmediatePropagation();
    };
    addEventListener('hashchange', hide, { capture: true, once: true });
  }
  replaceHistory(state, url);
}

function arrive(): void {
  const isOwnStep = isGoingBack;
  isGoingBack = false;
  const entry = layerEntry();
  // Neither holds after a link to another fragment of this page, which must keep its address.
  if (entry || location.href === below) carryOver();
  else noteEntry();
  if (entry) onForward?.(entry.name);
  else if (!isOwnStep) layers.at(-1)?.dismiss();
  matchHistorySoon();
}

/**
 * Follows Back and Forward from now on. An entry whose layer is no longer open is left at once,
 * unless `reopen` opens that layer.
 */
export function followLayers(reopen = onForward): void {
  onForward = reopen;
  matchHistorySoon();
  if (isFollowing) return;
  isFollowing = true;
  below = layerEntry()?.below;
  noteEntry();
  addEventListener('popstate', arrive);
  onRestore(() => below && !layerEntry() && arrive());
}

/** Makes Back close something that covers the page. Returns a function to call once it closes. */
export function addLayer(dismiss: () => void, name = 'top'): () => void {
  const layer = { dismiss, name };
  layers.push(layer);
  followLayers();
  return () => {
    layers.splice(layers.indexOf(layer), 1);
    matchHistorySoon();
  };
}
