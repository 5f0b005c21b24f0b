// What a test of a whole screen needs: the browser's parts that jsdom lacks, and short queries.
import { cleanup, fireEvent } from '@solidjs/testing-library';
import { afterEach } from 'vitest';

const nothing = () => undefined;
HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};
Object.assign(Element.prototype, { scrollTo: nothing, scrollIntoView: nothing, animate: nothing });

afterEach(cleanup);

export const all = (selector) => [...document.querySelectorAll(selector)];
export const one = (selector) => all(selector).at(-1);
export const texts = (selector) => all(selector).map((element) => element.textContent);
export const text = (selector) => texts(selector).at(-1);

/** The last button of that name, which is the one on top. `getByRole` takes far longer. */
export const button = (name) =>
  all('button').findLast((each) => (each.ariaLabel ?? each.textContent.trim()) === name);

/** Presses buttons in turn, each given by its name or as an element. */
export function press(...buttons) {
  for (const each of buttons) fireEvent.click(typeof each === 'string' ? button(each) : each);
}

export const confirm = () => press(one('dialog [value="confirm"]'));

/** What Escape does to the dialog on top. */
export const escape = () => fireEvent(one('dialog'), new Event('close'));
