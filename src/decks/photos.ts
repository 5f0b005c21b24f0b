// The photos that this page has read or made. It keeps showing them if storage takes none.
import { atom } from 'nanostores';
import { yieldToBrowser } from '#platform/page/lifecycle.ts';
import { photoFile, readPhotos, type Photos } from '#platform/photos/store.ts';

const held: Photos = {};
/** Held so that the browser keeps them decoded: a card then never shows an empty ring first. */
const decoded: Record<string, Promise<HTMLImageElement>> = {};

/** Addresses for an `<image>`, by photo. */
export const $photoUrls = atom<Record<string, string>>({});

async function decode(photo: string): Promise<HTMLImageElement> {
  // One to a task: a whole deck's would hold a slow phone for a third of a second.
  await yieldToBrowser();
  const image = new Image();
  image.src = URL.createObjectURL(photoFile(photo));
  await image.decode().catch(() => undefined);
  return image;
}

export async function holdPhotos(photos: Photos): Promise<void> {
  const urls = await Promise.all(
    Object.entries(photos).map(async ([id, photo]) => {
      const { src } = await (decoded[id] ??= decode(photo));
      return [id, src];
    }),
  );
  Object.assign(held, photos);
  $photoUrls.set({ ...$photoUrls.get(), ...Object.fromEntries(urls) });
}

export const areHeld = (ids: readonly string[]): boolean => ids.every((id) => id in held);

/** Makes photos ready to show, and gives those that could be found. */
export async function loadPhotos(ids: readonly string[]): Promise<Photos> {
  const wanted = ids.filter((id) => !held[id]);
  if (wanted.length > 0) await holdPhotos(await readPhotos(wanted));
  return Object.fromEntries(ids.flatMap((id) => (held[id] ? [[id, held[id]]] : [])));
}
