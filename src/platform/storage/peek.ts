import * as z from 'zod/mini';
import { isRecord, parseJson, rows } from './format.ts';
import { readText } from './local.ts';

/** A few fields of the rows in a key's `list`, for a page that does not load that key's format. */
export function peek<T>(key: string, list: string, row: z.ZodMiniType<T>): T[] {
  const value = parseJson(readText(key) ?? '');
  return isRecord(value) ? z.parse(rows(row), value[list] ?? []) : [];
}
