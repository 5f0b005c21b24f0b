// @vitest-environment jsdom
import { expect, it } from 'vitest';
import { createChallenge } from '../../../../src/apps/recognizer/modes/challenge/store.ts';
import { pairAt } from '../../../../src/apps/recognizer/rules/deal.ts';
import { decode, resultIn } from '../../../../src/apps/recognizer/rules/decode.ts';
import { inFreshTab, stored } from '../../../platform/tab.ts';
import { asInCode, dealFrom } from '../examples.ts';
import { loadPage } from '../player.ts';
import sample from '../samples/link-1.json';

inFreshTab();

const rival = asInCode(sample.recording);

async function accept() {
  const page = loadPage('/challenge/');
  await Promise.all([createChallenge(page.session, 'de', rival).start('Ben'), page.dealt()]);
  return page;
}

it('deals the rival’s cards at the rival’s pace, and ends with both runs, unranked', async () => {
  const page = await accept();
  expect(page.game().cards[0]).toEqual(pairAt(dealFrom(rival.seed, 10), 0).current);
  expect(page.game().pace).toEqual(rival.splits);
  const { pathname, searchParams } = await page.finish();
  expect(pathname).toBe('/de/challenge/results/');
  expect(decode(searchParams.get('c'))).toEqual(rival);
  expect(resultIn(searchParams)).toMatchObject({ seed: rival.seed, name: 'Ben', elapsedMs: 9000 });
  expect(stored('choices')).toBeNull();
  expect(stored('results')).toBeNull();
});

it('goes on after a reload, against the same rival only', async () => {
  (await accept()).match(2);
  loadPage('/');
  const page = loadPage();
  await createChallenge(page.session, 'de', { ...rival, name: 'Other' }).resume();
  expect(page.game()).toBeUndefined();
  await Promise.all([createChallenge(page.session, 'de', rival).resume(), page.dealt()]);
  expect(page.game().run.matchedAt).toEqual([1000, 2000]);
});
