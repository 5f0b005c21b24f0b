import { bestTimes } from './best-times.ts';
import { climbs } from './climbs.ts';
import { days } from './days.ts';
import { leagues } from './leagues.ts';
import { progress } from './progress.ts';
import { results } from './results.ts';

export const BACKUP = [results, days, leagues, progress, bestTimes, climbs];
