import type en from '../en/index.ts';
import type { Translation } from '../plural.ts';
import dash from './dash.ts';
import decks from './decks.ts';
import homework from './homework.ts';
import maker from './maker.ts';
import pad from './pad.ts';
import records from './records.ts';
import reports from './reports.ts';
import rivals from './rivals.ts';
import room from './room.ts';
import season from './season.ts';
import site from './site.ts';
import solo from './solo.ts';
import symbols from './symbols.ts';
import table from './table.ts';

export default {
  ...dash,
  ...decks,
  ...homework,
  ...maker,
  ...pad,
  ...records,
  ...reports,
  ...rivals,
  ...room,
  ...season,
  ...site,
  ...solo,
  ...symbols,
  ...table,
} satisfies Translation<typeof en, 'hr'>;
