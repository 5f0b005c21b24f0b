// @vitest-environment jsdom
import { cleanup, fireEvent, render, within } from '@solidjs/testing-library';
import { atom } from 'nanostores';
import { createSignal, Show } from 'solid-js';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { Chart } from '#ui/Chart.tsx';
import { Choice } from '#ui/Choice.tsx';
import { Confirm } from '#ui/Confirm.tsx';
import { Name } from '#ui/Name.tsx';
import { Notice } from '#ui/Notice.tsx';
import { StartOrResume } from '#ui/StartOrResume.tsx';

const screen = within(document.body);

afterEach(cleanup);

describe('Name', () => {
  it('is isolated text, never markup, and never translated', () => {
    const { container } = render(() => <Name name="<b>שרה</b>" />);
    expect(container.querySelector('bdi[translate=no]').textContent).toBe('<b>שרה</b>');
    expect(container.querySelector('b')).toBeNull();
  });
});

describe('Choice', () => {
  it('is a labelled group that reports an option as it was given, and follows its value', () => {
    const [size, setSize] = createSignal(10);
    render(() => (
      <Choice name="size" legend="Size" options={[10, 20, 50]} value={size()} onChoose={setSize}>
        {(cards) => `${cards} cards`}
      </Choice>
    ));
    const chosen = () => screen.getByRole('radio', { checked: true }).value;
    expect(screen.getByRole('group', { name: 'Size' }).elements).toHaveLength(3);
    expect(chosen()).toBe('10');

    screen.getByLabelText('50 cards').click();
    expect(size()).toBe(50);
    setSize(20);
    expect(chosen()).toBe('20');
  });
});

describe('Confirm', () => {
  // jsdom has the element but not its methods.
  HTMLDialogElement.prototype.showModal = function () {
    this.open = true;
    this.querySelector('button').focus();
  };

  function ask() {
    const question = { title: 'Leave?', body: 'The run is lost.', yes: 'Leave', no: 'Stay' };
    const [asking, setAsking] = createSignal(false);
    const onYes = vi.fn();
    render(() => (
      <>
        <button>Opener</button>
        <Show when={asking()}>
          <Confirm question={question} onYes={onYes} onClose={() => setAsking(false)} />
        </Show>
      </>
    ));
    screen.getByText('Opener').focus();
    setAsking(true);
    return onYes;
  }

  it('is named by its question, and puts the safe answer first', () => {
    ask();
    expect(screen.getByRole('dialog', { name: 'Leave?' }).open).toBe(true);
    expect(document.activeElement.textContent).toBe('Stay');
  });

  it.each([
    ['yes', () => screen.getByText('Leave').click(), 1],
    ['no', () => screen.getByText('Stay').click(), 0],
    ['Escape', () => fireEvent(screen.getByRole('dialog'), new Event('close')), 0],
  ])('closes on %s and gives the focus back', async (_, answer, agreed) => {
    const onYes = ask();
    answer();
    await Promise.resolve();
    expect(onYes).toHaveBeenCalledTimes(agreed);
    expect(screen.queryByRole('dialog')).toBeNull();
    expect(document.activeElement.textContent).toBe('Opener');
  });
});

describe('StartOrResume', () => {
  it('starts one game when pressed twice, and asks only about a game that is not on show', () => {
    const [$game, $waiting] = [atom(), atom([])];
    const games = { $game, $waiting, waiting: () => $waiting.get() };
    const onStart = vi.fn(() => {
      $game.set({ startedAt: 1 });
      $waiting.set([$game.get()]);
    });
    const question = () => ({ title: 'End it?' });
    render(() => (
      <StartOrResume games={games} start="Start" question={question} onStart={onStart} />
    ));
    screen.getByText('Start').click();
    screen.getByText('Start').click();
    expect(screen.queryByText('End it?')).toBeNull();

    $game.set(undefined);
    screen.getByText('Start').click();
    expect(screen.getByRole('dialog', { name: 'End it?' }).open).toBe(true);
    expect(onStart).toHaveBeenCalledOnce();
  });
});

describe('Chart', () => {
  function plot(values, props = {}) {
    const series = [{ label: 'Ann', kind: 'line', points: values.map((y, x) => ({ x, y })) }];
    render(() => <Chart label="Times" xLabel="Run" series={series} {...props} />);
    const image = screen.getByRole('img', { name: 'Times' });
    const steps = image
      .querySelector('path')
      .getAttribute('d')
      .matchAll(/[ML]([^ ]+) ([^hL]+)/g);
    return { image, points: Array.from(steps, ([, x, y]) => [Number(x), Number(y)]) };
  }

  it('draws higher values higher, on a labelled scale', () => {
    const { image, points } = plot([0, 100, 50], { formatY: (y) => `${y} s` });
    expect(points.join(' ')).toBe('2,100 50,0 98,50');
    expect(image.textContent).toContain('0 s50 s100 s');
  });

  it('marks an outlier as beyond the scale, which the rest keep', () => {
    const ceiling = { value: 300, label: 'Off the scale' };
    const { image, points } = plot([0, 100, 9e9], { ceiling });
    expect(points.map(([, y]) => y)).toEqual([100, 0]);
    expect(image.querySelectorAll('.beyond')).toHaveLength(1);
    expect(screen.getByText('Off the scale')).toBeTruthy();
  });

  it.each([
    ['no point', []],
    ['one point', [7]],
    ['equal points', [7, 7, 7]],
    ['negative points', [-30, 0, 20]],
    ['2,000 points', Array.from({ length: 2000 }, (_, run) => 9000 + (run % 97))],
  ])('keeps %s within the plot, with few labels', (_, values) => {
    const { image, points } = plot(values);
    expect(points).toHaveLength(values.length);
    expect(points.flat().filter((share) => !(share >= 0 && share <= 100))).toEqual([]);
    expect(image.outerHTML).not.toContain('NaN');
    expect(image.querySelectorAll('text').length).toBeLessThanOrEqual(12);
  });
});

describe('Notice', () => {
  it('can be closed, and comes back with something else to say', () => {
    const [text, setText] = createSignal('Storage is full.');
    render(() => <Notice>{text()}</Notice>);
    fireEvent.click(screen.getByRole('button'));
    expect(screen.queryByRole('alert')).toBeNull();
    setText('Storage is blocked.');
    expect(screen.getByRole('alert').textContent).toBe('Storage is blocked.');
  });
});
