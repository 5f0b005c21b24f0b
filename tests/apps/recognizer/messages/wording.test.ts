import { expect, it } from 'vitest';
import { textsFor } from '../../../../src/apps/recognizer/messages/texts.ts';
import { asGap } from '../../../../src/apps/recognizer/messages/wording.ts';

it.each([
  [14_821, 14_819, '+0.01'],
  [14_821, 14_829, '−0.008'],
  [14_829, 14_824, '+0.005'],
  [14_821, 14_821, '±0.000'],
  [14_820, 16_139, '−1.31'],
])('gives the gap from %i to %i ms as the shown times differ', (ms, otherMs, gap) => {
  expect(asGap(textsFor('en'), ms, otherMs)).toBe(`${gap}\u00a0s`);
});
