import { fill, withCommas } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import type { Question } from '#ui/Confirm.tsx';
import { DEFAULT_NAME, type Run } from '#recognizer/rules/run.ts';

/** Asks whether a new run may end these, and says whose they are. */
export function mayEndQuestion(runs: readonly Run[]): Question {
  const names = new Set(runs.map(({ name }) => name).filter((name) => name !== DEFAULT_NAME));
  return names.size > 0
    ? {
        ...t.ranked.start.replace,
        body: fill(t.ranked.start.replace.bodyNaming, { name: withCommas([...names]) }),
      }
    : t.ranked.start.replace;
}
