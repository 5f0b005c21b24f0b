import { LOCALES } from '#i18n/locales.ts';
import { clipped } from '../support/clipped.ts';
import { testWithRooms as test } from '../support/room.ts';
import { guide, TOURS } from '../support/screens.ts';
import { expect } from '../support/site.ts';

// A language that the site lacks, so that a sent link stays in that of its address.
test.use({ viewport: { width: 320, height: 568 }, reducedMotion: 'reduce', locale: 'fi-FI' });

for (const locale of LOCALES) {
  test(`in ${locale}, no screen clips its text or scrolls sideways`, async ({ page, server }) => {
    const faults = [];
    const tools = await guide(page, server, locale, async (name) => {
      faults.push(...(await clipped(page)).map((fault) => `${name}: ${fault}`));
    });
    for (const [name, tour] of Object.entries(TOURS)) await test.step(name, () => tour(tools));
    expect(faults).toEqual([]);
  });
}
