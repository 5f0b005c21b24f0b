import { leagues } from './leagues.ts';

export const BACKUP = [leagues];
