/** The main deck's symbols. Deals and links count places in this list, so it never changes. */
export const SYMBOL_IDS = [
  'bird',
  'tree',
  'anchor',
  'target',
  'cheese',
  'stone',
  'ice-cube',
  'igloo',
  'carrot',
  'treble-clef',
  'star',
  'moon',
  'sun',
  'crown',
  'key',
  'apple',
  'mushroom',
  'flower',
  'fish',
  'boat',
  'bell',
  'candle',
  'heart',
  'lightning-bolt',
  'umbrella',
  'house',
  'mountain',
  'leaf',
  'cup',
  'clock',
  'ladder',
  'shell',
  'balloon',
  'cat',
  'dog',
  'turtle',
  'butterfly',
  'guitar',
  'drum',
  'hammer',
  'magnet',
  'rocket',
  'airplane',
  'train',
  'bicycle',
  'camera',
  'book',
  'pencil',
  'snowflake',
  'castle',
  'boot',
  'glasses',
  'diamond',
  'cloud',
  'acorn',
  'ladybird',
  'compass',
] as const;

export type SymbolId = (typeof SYMBOL_IDS)[number];

/** The words that small children learn first, with unlike colours and outlines side by side. */
// prettier-ignore
const EASIEST_FIRST: SymbolId[] = [
  'apple', 'cat', 'fish', 'heart', 'star', 'butterfly', 'carrot',
  'dog', 'flower', 'house', 'tree', 'umbrella', 'moon',
  'sun', 'boat', 'balloon', 'bird', 'key', 'train', 'turtle', 'crown', 'mushroom',
  'rocket', 'cup', 'ladybird', 'cloud', 'drum', 'boot', 'airplane', 'cheese', 'book',
];

/** The sets of drawings, by name. Seeded deals depend on them. The dictionary has more. */
export const DRAWINGS = { main: SYMBOL_IDS, easiest: EASIEST_FIRST };

/** The computer's characters, from level 1 up. They are drawings of the dictionary. */
// prettier-ignore
export const RIVALS = [
  'snail', 'koala', 'penguin', 'rabbit', 'monkey', 'fox', 'tiger', 'dinosaur',
] as const;

export const drawingNamed = (name?: string): SymbolId | undefined =>
  DRAWINGS.main.find((id) => id === name);

/**
 * The most degrees, either way, that a symbol may be turned before it is misread. The rest turn
 * freely. Seeded layouts depend on these figures, so changing one needs a new deal version.
 */
export const TILT_LIMITS: Partial<Record<SymbolId, number>> = {
  stone: 45,
  'ice-cube': 45,
  igloo: 60,
  'treble-clef': 60,
  crown: 75,
  boat: 75,
  house: 75,
  mountain: 45,
  balloon: 60,
  dog: 90,
  drum: 60,
  train: 75,
  book: 75,
  castle: 60,
  boot: 90,
  cloud: 45,
};
