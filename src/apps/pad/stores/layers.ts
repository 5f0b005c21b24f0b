// While anything covers the game, the tab's history has one more entry, so that Back closes it.
import { readHistoryState, replaceHistory, urlParams } from '#platform/page/address.ts';
import { $game, tab } from './session.ts';

/** The score table is named in the address, since nothing stored says that it is open. */
const MARKS = ['sheet', 'top'] as const;

interface Layer {
  mark: (typeof MARKS)[number];
  /** May ask for confirmation, and so leave the layer open. */
  dismiss: () => void;
}

const layers: Layer[] = [];
let isGoingBack = false;

const isOnTop = (): boolean => MARKS.some((mark) => urlParams().has(mark));

function matchHistory(): void {
  if (isGoingBack) return;
  const mark = layers.at(-1)?.mark;
  const others = [...urlParams()].filter(([name]) => MARKS.every((other) => other !== name));
  const query = others.length > 0 ? `${new URLSearchParams(others)}&${mark}` : mark;
  const address = `?${query}${location.hash}`;
  if (mark && isOnTop()) replaceHistory(readHistoryState(), address);
  else if (mark) history.pushState(readHistoryState(), '', address);
  else if (isOnTop()) {
    isGoingBack = true;
    history.back();
  }
}

/** Waits a moment, so that a layer which replaces another reuses its history entry. */
const matchHistorySoon = (): void => queueMicrotask(matchHistory);

/** Makes Back close something that covers the game. Returns a function to call once it closes. */
export function addLayer(dismiss: () => void, mark: Layer['mark'] = 'top'): () => void {
  const layer = { dismiss, mark };
  layers.push(layer);
  matchHistorySoon();
  return () => {
    layers.splice(layers.indexOf(layer), 1);
    matchHistorySoon();
  };
}

/** Handles Back and Forward. Call it once the address is opened; it returns a way to stop. */
export function followLayers(openSheet?: () => void): () => void {
  function arrive(): void {
    const isOwnStep = isGoingBack;
    isGoingBack = false;
    // This entry has the game as it was before the layer opened.
    const game = $game.get();
    if (game) tab.keepNow(game);
    else replaceHistory(null);
    if (urlParams().has('sheet')) openSheet?.();
    else if (!isOwnStep && !isOnTop()) layers.at(-1)?.dismiss();
    matchHistorySoon();
  }
  matchHistorySoon();
  addEventListener('popstate', arrive);
  return () => removeEventListener('popstate', arrive);
}
