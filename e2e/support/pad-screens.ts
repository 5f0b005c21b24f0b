import { seasonOf } from '../../tests/apps/pad/evenings.ts';
import { EIGHT, evening, OH_HELL, sheetOf, storedGame, storedSetup } from './pad.ts';

const LONG_NAMES = [
  'Maximiliane-Charlotte W.',
  'W'.repeat(24),
  'Bartholomew Featherstone',
  'عبد الرحمن بن خالد الطويل',
  '🦊 Anastasija Kovačević',
  'Christopher-Alexander II',
];
const ROUNDS = evening(6);
const ONES = { guesses: [1, 1, 1, 1, 1, 1], tricks: [2, 1, 1, 1, 1, 1] };

const game = (closed, spot) => storedGame(LONG_NAMES, ROUNDS.slice(0, closed), spot);
const past = { 'pad:history': { version: 1, games: [sheetOf(LONG_NAMES, ROUNDS)] } };
const span = { from: 0, until: 30 * 86_400_000 };
const seasons = [seasonOf({ name: 'W'.repeat(24), span, regulars: LONG_NAMES.slice(1) })];
const season = { ...past, 'pad:seasons': { version: 1, seasons } };

/** Each kind of screen: its address, what is stored, and what to press. */
export const PAD_SCREENS = {
  home: ['', { ...season, ...game(5) }],
  who: ['setup/', { ...storedSetup(LONG_NAMES.slice(0, 4)), ...past }],
  own: [
    'setup/',
    {
      'pad:setup': {
        ...storedSetup(EIGHT)['pad:setup'],
        kind: 'own',
        own: { ...OH_HELL, name: 'own', largest: 6 },
      },
    },
  ],
  eight: ['game/', storedGame(EIGHT, [], { stage: 'guess', kind: OH_HELL })],
  seating: ['setup/?step=2', storedSetup(LONG_NAMES)],
  summary: ['setup/?step=3', storedSetup(LONG_NAMES)],
  deal: ['game/', game(7)],
  guess: ['game/', game(5, { stage: 'guess', turn: 5, open: ONES })],
  play: ['game/', game(7, { stage: 'play', open: ONES })],
  results: ['game/', game(7, { stage: 'results', open: ONES })],
  scores: ['game/', game(9), 'header button:last-child'],
  table: ['game/', game(5), 'header button:first-of-type'],
  final: ['game/', game(10)],
  history: ['history/', past, 'summary'],
  season: ['history/?season=1', season, 'summary'],
  seasonEditor: ['history/?season=1', season, 'footer button'],
  help: ['help/', {}],
};
