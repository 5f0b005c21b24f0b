import { savedGames } from './games.ts';
import { savedHistory } from './history.ts';
import { savedSetup } from './setup.ts';

export const PAD_BACKUP = [savedHistory, savedGames, savedSetup];
