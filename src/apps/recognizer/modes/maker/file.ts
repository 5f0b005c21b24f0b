// One deck as a file, photos and all. docs/formats.md describes it.
import { soundPhotos, type Photos } from '../../../../platform/photos/store.ts';
import { textOfFile } from '../../../../platform/read-text.ts';
import { asciiJson, BACKUP_FORMAT } from '../../../../platform/storage/backup.ts';
import { isRecord, open, parseJson } from '../../../../platform/storage/format.ts';
import { deckContent, photosOfKept, type DeckContent } from '../../decks/own/store.ts';
import { isOwnDeck } from '../../rules/own/recipe.ts';

const FORMAT = { key: 'recognizer-deck', version: 1, schema: deckContent };
/** Above 57 photos of 60 kB, even saved again as UTF-16. */
const MAX_BYTES = 10_000_000;

export type FileRefusal = 'large' | 'empty' | 'damaged' | 'foreign' | 'backup' | 'newer';

export interface DeckFile {
  content: DeckContent;
  photos: Photos;
}

export function deckFile({ content, photos }: DeckFile): File {
  const deck = deckContent.parse(content);
  const text = asciiJson({ format: FORMAT.key, version: FORMAT.version, deck, photos });
  const name = content.name.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim() || 'deck';
  return new File([text], `${name}.recognizer.json`, { type: 'application/json' });
}

/** All of the deck, or the reason for none of it. */
export function deckInText(text: string): DeckFile | FileRefusal {
  if (!text.trim()) return 'empty';
  const file = parseJson(text);
  if (file === undefined) return /^\s*\{/.test(text) ? 'damaged' : 'foreign';
  if (!isRecord(file)) return 'foreign';
  if (file.format !== FORMAT.key) return file.format === BACKUP_FORMAT ? 'backup' : 'foreign';

  const deck = isRecord(file.deck) ? file.deck : {};
  const opened = open(FORMAT, { ...deck, version: file.version });
  if (opened.state === 'newer') return 'newer';
  const isComplete = ['name', 'words', 'pictures', 'items'].every((field) => field in deck);
  if (opened.state !== 'read' || opened.losses > 0 || !isComplete) return 'damaged';
  const { name, items } = opened.value;
  // A deck that is not finished has no items yet.
  if (items.length > 0 && !isOwnDeck({ name, items })) return 'damaged';
  const wanted = photosOfKept(opened.value);
  const photos = soundPhotos(file.photos, wanted);
  return wanted.every((id) => photos[id]) ? { content: opened.value, photos } : 'damaged';
}

export async function deckInFile(file: File): Promise<DeckFile | FileRefusal> {
  if (file.size > MAX_BYTES) return 'large';
  const text = await textOfFile(file);
  return text === undefined ? 'damaged' : deckInText(text);
}
