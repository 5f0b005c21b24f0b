// @vitest-environment jsdom
import { render } from '@solidjs/testing-library';
import { expect, it, vi } from 'vitest';
import { Standing } from '#recognizer/modes/challenge/Standing.tsx';
import { invitationTo } from '#recognizer/rules/league-code.ts';
import { text } from '../../../screen.ts';
import { result } from '../examples.ts';

const { league, sender } = invitationTo(result(9000));
const entry = (name, playedAt, isOwn) => ({ ...sender, name, playedAt, isOwn });

function openAs(name, sent, own) {
  render(() => <Standing league={{ ...league, entries: [sent, own] }} sender={sent} name={name} />);
}

it.each([
  ['a reply', entry('Ann', 200, false), 'Ben', 'Ann has played your cards', 'Ben'],
  ['a challenge that was played', entry('Ann', 50, false), 'Ben', 'Ann challenges you', 'Ben'],
  ['a link without a date', entry('Ann', 0, false), 'Ben', 'Ann has played your cards', 'Ben'],
  ['one’s own link, after a guest', entry('Ann', 50, true), 'Ann', 'Ann challenges you', undefined],
])('says who played whose cards in %s', (_, sent, name, heading, marked) => {
  openAs(name, sent, entry('Ben', 100, true));
  expect([text('h2'), text('[aria-current] bdi')]).toEqual([heading, marked]);
});

it.each([
  ['?name=Ben', 1],
  ['?c=', 0],
])('brings Start into view only after Play again: %s', (query, times) => {
  const scrolled = vi.spyOn(Element.prototype, 'scrollIntoView').mockClear();
  history.replaceState(null, '', query);
  openAs('Ben', entry('Ann', 50, false), entry('Ben', 100, true));
  expect(scrolled).toHaveBeenCalledTimes(times);
});
