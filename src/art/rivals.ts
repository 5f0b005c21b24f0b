import dinosaur from './dictionary/drawings/dinosaur.svg?url&no-inline';
import fox from './dictionary/drawings/fox.svg?url&no-inline';
import koala from './dictionary/drawings/koala.svg?url&no-inline';
import monkey from './dictionary/drawings/monkey.svg?url&no-inline';
import penguin from './dictionary/drawings/penguin.svg?url&no-inline';
import rabbit from './dictionary/drawings/rabbit.svg?url&no-inline';
import snail from './dictionary/drawings/snail.svg?url&no-inline';
import tiger from './dictionary/drawings/tiger.svg?url&no-inline';
import { itemAt } from '#lib/list.ts';
import { RIVALS } from './catalogue.ts';

// Files of their own, since the main deck's sprite lacks them and the dictionary's is large.
const PICTURES = { snail, koala, penguin, rabbit, monkey, fox, tiger, dinosaur };

/** The address of the drawing of the computer's character at a level. */
export const rivalPicture = (level: number): string => PICTURES[itemAt(RIVALS, level - 1)];
