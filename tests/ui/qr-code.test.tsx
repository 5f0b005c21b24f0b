// @vitest-environment jsdom
import { render } from '@solidjs/testing-library';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { CODE_CAPACITY, QrCode } from '#ui/QrCode.tsx';

it.each([
  ['on a phone', 400, `https://example.org/#${'Zoë-'.repeat(100)}`],
  [
    'at its longest, on a projector’s 1,080 lines',
    1080,
    'https://example.org/#'.padEnd(CODE_CAPACITY, 'aB3-_x'),
  ],
])('draws a labelled code that a decoder reads %s', async (_, side, text) => {
  const { getByRole } = render(() => <QrCode text={text} />);
  const svg = new XMLSerializer().serializeToString(getByRole('img', { name: 'QR code' }));
  const pixels = await sharp(Buffer.from(svg))
    .resize(side)
    .flatten({ background: 'white' })
    .ensureAlpha()
    .raw()
    .toBuffer();
  expect(jsQR(new Uint8ClampedArray(pixels), side, side).data).toBe(text);
});
