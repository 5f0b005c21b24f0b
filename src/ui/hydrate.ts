// Stands in for the Solid integration's browser half. That one wraps props in a store, for a
// router that may change them; with no router, this saves 2 kB and a proxy on every read.
import { createComponent, Suspense, type Component } from 'solid-js';
import { hydrate } from 'solid-js/web';

type Props = Record<string, unknown>;

export default (island: HTMLElement) =>
  (component: Component<Props>, props: Props): void => {
    if (!island.hasAttribute('ssr')) return;
    // An island's children must be in its prerendered page.
    const children = island.querySelector('astro-slot');
    // The server renders inside `Suspense`, and the two trees must match.
    const view = {
      get children() {
        return createComponent(component, { ...props, children });
      },
    };
    hydrate(() => createComponent(Suspense, view), island, {
      renderId: island.dataset.solidRenderId,
    });
  };
