import { expect, test } from 'vitest';
import { textsFor } from '../../../src/apps/dash/messages/texts.ts';
import { rungOf } from '../../../src/apps/dash/rules/ladder.ts';
import { timeAllowed } from '../../../src/apps/dash/ui/wording.ts';

test('the time allowed reads as the timer will, in whole seconds', () => {
  const { allowedMs } = rungOf('twist', 13);
  expect(allowedMs).toBe(88_750);
  expect(timeAllowed(textsFor('en'), allowedMs)).toMatch(/^89\ss$/);
});
