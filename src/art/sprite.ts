import { assetHref } from '../i18n/links.ts';

export const SPRITE_HREF = assetHref('symbols.svg');

declare global {
  interface Window {
    /** The sprite's text, which `boot.ts` asks for before any module has loaded. */
    drawings?: Promise<string>;
  }
}

let loading: Promise<void> | undefined;

async function insertSprite(): Promise<void> {
  if (!window.drawings) throw new Error('This page has not asked for the drawings');
  document.body.insertAdjacentHTML('beforeend', await window.drawings);
}

/** Resolves once every drawing is in the page. */
export function loadSprite(): Promise<void> {
  return (loading ??= insertSprite());
}
