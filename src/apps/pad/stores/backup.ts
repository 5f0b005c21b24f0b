import { savedGames, savedHistory } from './games.ts';
import { savedSeasons } from './seasons.ts';
import { savedSetup } from './setup.ts';

export const PAD_BACKUP = [savedHistory, savedGames, savedSetup, savedSeasons];
