import { atom, onMount } from 'nanostores';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

declare global {
  interface Window {
    /** Kept by `boot.ts`, because the browser may offer before any module has loaded. */
    installOffer?: InstallOffer;
  }
  interface Navigator {
    /** Safari's own word for an app on the Home Screen. */
    standalone?: boolean;
  }
  interface WindowEventMap {
    beforeinstallprompt: InstallOffer;
  }
}

/** Whether this page runs as the installed app. */
export function isInstalled(): boolean {
  return navigator.standalone === true || matchMedia('(display-mode: standalone)').matches;
}

/** How the site can be installed here: by a button, through the browser's own menu, or not again. */
export type InstallWay = 'button' | 'menu' | 'installed';

export const $installWay = atom<InstallWay>('menu');

onMount($installWay, () => {
  const listening = new AbortController();
  addEventListener('beforeinstallprompt', () => $installWay.set('button'), listening);
  addEventListener('appinstalled', () => $installWay.set('installed'), listening);
  if (isInstalled()) $installWay.set('installed');
  else if (window.installOffer) $installWay.set('button');
  return () => listening.abort();
});

/** Shows the browser's own question. An offer can be used only once. */
export function install(): void {
  window.installOffer?.prompt().catch(() => undefined);
  window.installOffer = undefined;
  $installWay.set('menu');
}
