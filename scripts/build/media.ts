const STRICT_RANGE = /\(\s*([a-z-]+)\s*([<>])\s*([\d.]+)(px|r?em)\s*\)/g;

/** Makes each `<` a `<=`, and each `>` a `>=`, of a length a fiftieth of a pixel further on. */
export function inclusive(query: string): string {
  return query.replace(STRICT_RANGE, (_, feature, sign, length, unit) => {
    const step = (unit === 'px' ? 0.02 : 0.001) * (sign === '<' ? -1 : 1);
    return `(${feature} ${sign}= ${(Number(length) + step).toFixed(3)}${unit})`;
  });
}

/**
 * A PostCSS plugin. The bundler would lower `(width < 40rem)` to `(not (min-width: 40rem))`, which
 * Safari reads no earlier than the range itself. An inclusive range becomes a plain `max-width`.
 */
export const inclusiveRanges = {
  postcssPlugin: 'inclusive-ranges',
  AtRule: {
    media(rule: { params: string }): void {
      rule.params = inclusive(rule.params);
    },
  },
};
