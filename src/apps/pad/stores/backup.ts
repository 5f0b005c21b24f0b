import { savedGame } from './game.ts';
import { savedHistory } from './history.ts';
import { savedSetup } from './setup.ts';

export const PAD_BACKUP = [savedHistory, savedGame, savedSetup];
