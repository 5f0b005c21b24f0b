import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MOST_ON_SHEET } from '#pad/rules/players.ts';

const TOKENS = readFileSync('src/ui/styles/tokens.css', 'utf8');

// Full colour vision, then Machado's matrices (2009) for eyes without red, green or blue cones.
// prettier-ignore
const EYES = [
  [1, 0, 0, 0, 1, 0, 0, 0, 1],
  [0.1523, 1.0526, -0.2049, 0.1145, 0.7863, 0.0992, -0.0039, -0.0481, 1.052],
  [0.3673, 0.8606, -0.228, 0.2801, 0.6725, 0.0474, -0.0118, 0.0429, 0.9689],
  [1.2555, -0.0767, -0.1788, -0.0784, 0.9308, 0.1476, 0.0047, 0.6914, 0.3039],
];
const TO_CONES = [0.4122, 0.5363, 0.0514, 0.2119, 0.6807, 0.1074, 0.0883, 0.2817, 0.63];
const TO_OKLAB = [0.2105, 0.7936, -0.0041, 1.978, -2.4286, 0.4506, 0.0259, 0.7828, -0.8087];

const times = (m, [a, b, c]) => [0, 3, 6].map((i) => m[i] * a + m[i + 1] * b + m[i + 2] * c);

function seenBy(eye, hex) {
  const linear = hex
    .match(/\w\w/g)
    .map((pair) => parseInt(pair, 16) / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  const seen = times(eye, linear).map((c) => Math.min(1, Math.max(0, c)));
  return times(TO_OKLAB, times(TO_CONES, seen).map(Math.cbrt));
}

test.each([
  ['players', /--player-[1-8]: #(\w{6})/g],
  ['lines by day', /--series-\d: light-dark\(#(\w{6})/g],
  ['lines by night', /--series-\d: .*, #(\w{6})/g],
])('eight %s differ to every eye, by four times what can just be seen', (_, pattern) => {
  const colours = [...TOKENS.matchAll(pattern)].map(([, hex]) => hex);
  expect(colours).toHaveLength(8);
  for (const eye of EYES) {
    const seen = colours.map((hex) => seenBy(eye, hex));
    const gaps = seen.flatMap((a, at) =>
      seen.slice(0, at).map((b) => Math.hypot(...a.map((part, axis) => part - b[axis]))),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(4 * 0.02);
  }
});

test('every name on a full sheet has a colour of its own', () => {
  const seen = [...TOKENS.matchAll(/--player-\d+: #(\w{6})/g)].map(([, hex]) =>
    seenBy(EYES[0], hex),
  );
  expect(seen).toHaveLength(MOST_ON_SHEET);
  for (const [at, a] of seen.entries())
    for (const b of seen.slice(0, at))
      expect(Math.hypot(...a.map((part, axis) => part - b[axis]))).toBeGreaterThan(4 * 0.02);
});
