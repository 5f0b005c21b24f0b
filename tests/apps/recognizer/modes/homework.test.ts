// @vitest-environment jsdom
import { describe, expect, it, vi } from 'vitest';
import { readyDeck } from '#decks/own.ts';
import { itemOf } from '#decks/rules/faces.ts';
import { range } from '#lib/list.ts';
import { reloadSaved } from '#platform/storage/saved.ts';
import { waysBack } from '#recognizer/menu/ways-back.ts';
import { createHomeworkStore, homeworkInAddress } from '#recognizer/modes/homework/store.ts';
import { handInOf } from '#recognizer/modes/homework/tries.ts';
import { courseFor } from '#recognizer/practice/session.ts';
import { homeworkInFragment } from '#recognizer/records/homework/link.ts';
import { lastSet, keepAsOpened, keepAsSet, newHomework } from '#recognizer/records/homework/set.ts';
import { homeworks, takeHandIns } from '#recognizer/records/homework/store.ts';
import { handInsIn } from '#recognizer/rules/hand-in-code.ts';
import { answerOf } from '#recognizer/rules/practice/round.ts';
import { inFreshTab } from '../../../platform/tab.ts';
import { deckWith, handInBy, homeworkWith, linkTo } from '../homework/examples.ts';
import { loadPage } from '../player.ts';
import sample from '../samples/homework-link-1.json';

inFreshTab();

const homeworkOf = (count, kind) => homeworkWith(readyDeck(deckWith(count)), kind);
const onMenu = () => waysBack([], []);
const settled = () => new Promise(setImmediate);

/** Opens the homework in a new tab or, without an address, reloads this one. */
async function visit(homework, address = '/homework/') {
  vi.advanceTimersByTime(5000);
  const page = loadPage(address);
  if (address?.includes('?try=')) expect((await homeworkInAddress()).id).toBe(homework.id);
  const store = createHomeworkStore(page.session, homework);
  const opening = store.open();
  await settled();
  if (page.session.openRuns.$game.get()) await page.dealt();
  await opening;
  const round = () => store.rounds.$game.get();
  const isTimed = homework.kind === 'clock';
  let presses = 0;

  function pair() {
    if (isTimed) {
      const { dealt, run, isLive } = page.game() ?? {};
      const at = run?.matchedAt.length;
      return isLive && { deck: homework.deck, answer: dealt.answers[at], on: dealt.symbols[at] };
    }
    const course = round() && courseFor(round());
    const answer = course && answerOf(course);
    return answer && { deck: round().deck, answer, on: course.cards[course.matches].symbols };
  }
  const press = isTimed
    ? page.pick
    : (symbol) => store.roundSession.press({ seat: 0, symbol, at: 1000 * ++presses });

  return {
    page,
    store,
    handIn: () => handInOf(store.$ended.get(), homework),
    start: (name) => Promise.all([store.start(name), isTimed && page.dealt()]),
    /** Plays the round, or so many pairs of it, missing the `hard` words once. Gives the words asked. */
    async play({ hard = [], pairs = Infinity, instead = {} } = {}) {
      const asked = [];
      for (let now = pair(); now && asked.length < pairs; now = pair()) {
        const word = (id) => itemOf(now.deck, id)[0];
        const wrong = now.on.find((id) => id !== now.answer);
        if (hard.includes(word(now.answer)) && !asked.includes(word(now.answer))) {
          press(wrong);
          instead[word(now.answer)] = Number(word(wrong).split(' ')[1]);
        }
        vi.advanceTimersByTime(1000);
        press(now.answer);
        asked.push(word(now.answer));
        await settled();
      }
      return asked;
    },
  };
}

describe.each([
  ['practice', 45, 3],
  ['clock', 60, 2],
])('homework as %s', (kind, count, roundCount) => {
  it('asks every item, in rounds with the tab closed between them, and hands in the misses', async () => {
    const homework = homeworkOf(count, kind);
    const [asked, instead] = [[], {}];
    let tab;
    for (const round of range(roundCount)) {
      tab = await visit(homework);
      await tab.start('Ann');
      asked.push(...(await tab.play({ hard: ['word 3', 'word 44'], instead })));
      expect(!!tab.handIn()).toBe(round === roundCount - 1);
    }
    expect(new Set(asked).size).toBe(count);
    expect(tab.handIn()).toMatchObject({ name: 'Ann', tryNumber: 1, kind, itemCount: count });
    expect(tab.handIn().missed.map(({ place }) => place)).toEqual([3, 44]);
    expect(tab.handIn().missed[1].instead).toBe(instead['word 44']);
    expect((await visit(homework, null)).handIn()).toEqual(tab.handIn());
  });

  it('keeps two pupils on one phone apart, and counts each one’s tries', async () => {
    const homework = homeworkOf(7, kind);
    const first = await visit(homework);
    await first.start('Ann');
    const begun = await first.play({ pairs: 3 });

    const tab = await visit(homework);
    await tab.start('Ben');
    await tab.play({ hard: ['word 1'] });
    const ben = tab.handIn();
    expect(ben).toMatchObject({ name: 'Ben', tryNumber: 1, wrongPicks: 1 });

    await tab.start('ann');
    expect([...begun, ...(await tab.play())]).toHaveLength(7);
    expect(tab.handIn()).toMatchObject({ name: 'Ann', tryNumber: 1, missed: [] });

    await tab.start('Ann');
    await tab.play();
    expect(tab.handIn().tryNumber).toBe(2);
    await tab.store.rename(tab.store.$ended.get(), 'Ben');
    expect(tab.handIn()).toMatchObject({ name: 'Ben', tryNumber: 2, pupil: ben.pupil });
  });

  it('can be handed in where storage refuses everything', async () => {
    const refusing = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('', 'QuotaExceededError');
    });
    const tab = await visit(homeworkOf(count, kind));
    for (let round = 0; round < roundCount; round++) {
      await tab.start('Ann');
      await tab.play();
    }
    refusing.mockRestore();
    // The page holds what storage refused, and the next test's would too.
    reloadSaved();
    expect(tab.handIn()).toMatchObject({ name: 'Ann', tryNumber: 1, itemCount: count });
  });

  it('is offered by the menu within a round, between rounds and until it is handed in', async () => {
    const homework = homeworkOf(count, kind);
    await keepAsOpened(homework);
    let tab = await visit(homework);
    await tab.start('Ann');
    const asked = await tab.play({ pairs: 2 });
    async function followMenu(label) {
      expect(onMenu()).toMatchObject([{ label }]);
      tab = await visit(homework, onMenu()[0].href);
      expect([location.search, homeworkInFragment(location.hash).id]).toEqual(['', homework.id]);
    }

    for (const round of range(roundCount)) {
      await followMenu('Resume the homework (Ann)');
      if (kind === 'clock' && round > 0) {
        expect(tab.page.game()).toBeUndefined();
        await tab.start(tab.store.$ended.get().name);
      }
      asked.push(...(await tab.play()));
    }
    expect(new Set(asked).size).toBe(count);

    await followMenu('Hand in the homework (Ann)');
    expect(tab.handIn()).toMatchObject({ name: 'Ann', tryNumber: 1, itemCount: count });
    await tab.store.noteHandedIn(tab.store.$ended.get());
    expect(onMenu()).toEqual([]);

    await tab.store.rename(tab.store.$tries.get()[0], 'Anna');
    await followMenu('Hand in the homework (Anna)');
    vi.advanceTimersByTime(15 * 24 * 3_600_000);
    expect(onMenu()).toEqual([]);
  });
});

it('starts no clock when the menu leads back to a timed round that was left', async () => {
  const homework = homeworkOf(7, 'clock');
  await keepAsOpened(homework);
  const tab = await visit(homework);
  await tab.start('Ann');
  tab.page.session.giveUp();
  await settled();
  const back = await visit(homework, onMenu()[0].href);
  expect([back.page.game(), back.store.$chosen.get().name]).toEqual([undefined, 'Ann']);
});

it('counts a timed round that is begun again as a further try', async () => {
  const tab = await visit(homeworkOf(7, 'clock'));
  await tab.start('Ann');
  tab.page.session.restart();
  await tab.page.dealt();
  tab.page.session.giveUp();
  await settled();
  await tab.start('Ann');
  await tab.play();
  expect(tab.handIn().tryNumber).toBe(3);
});

describe('setting homework', () => {
  const deck = readyDeck({ ...deckWith(13), id: 'mine' });

  it('offers the same again, after a hand-in and on another day, but never for an edited deck', async () => {
    const homework = newHomework(deck);
    await keepAsSet(homework);
    expect(lastSet(deck).id).toBe(homework.id);
    expect(lastSet(readyDeck(deckWith(14)))).toBeUndefined();
    await takeHandIns(linkTo(handInBy('Ann', homework)));
    vi.setSystemTime(homework.setAt + 3 * 86_400_000);
    expect(lastSet(deck).id).toBe(homework.id);
  });

  it('keeps its title when an earlier link to it is opened', async () => {
    const homework = newHomework(deck);
    await keepAsSet({ ...homework, title: '5b' });
    await keepAsOpened(homework);
    expect(homeworks.recent()).toMatchObject([{ title: '5b', isSetHere: true }]);
  });

  it('says once how many hand-ins waited for its link', async () => {
    const [homework, [handIn]] = [
      homeworkInFragment(new URL(sample.link).hash),
      handInsIn(sample.handInLink),
    ];
    expect([homework, handIn]).toMatchObject([sample.homework, sample.handIn]);
    await takeHandIns(sample.handInLink);
    expect(await keepAsOpened(homework)).toEqual({ hasReport: true, waited: 1 });
    expect(await keepAsOpened(homework)).toEqual({ hasReport: true, waited: 0 });
  });
});
