/**
 * Makes a double tap one tap on the whole site: a control ignores a press that comes just after a
 * lift at the same spot, also when that lift was on the page before. Controls can ask for more or less:
 *
 * - `data-rapid` marks cards and steppers. A tap on one may be followed at once by a tap on one.
 * - `data-once` marks a main button. It ignores a quick second press from any spot or key.
 *
 * This is written into each page's head as text, so it can use nothing outside itself.
 */
export function guardDoubleTaps(key: string): void {
  const [MOMENT_MS, NEARBY_PX] = [300, 24];
  const CONTROLS = 'a, button, input, label, select, summary, textarea';
  const FIELDS = 'input, label, textarea';

  let lift: { x: number; y: number; at: number; isRapid: boolean; isControl: boolean } | undefined;
  let first: { control?: Element; isRapid: boolean } = { isRapid: false };
  let isSecond = false;
  /** A second press that meets no control. It would select a word there, and take the focus. */
  let isStray = false;
  let downAt = 0;
  let onceAt = -Infinity;

  const closest = ({ target }: Event, selector: string): Element | undefined =>
    (target instanceof Element && target.closest(selector)) || undefined;
  const wallTimeOf = ({ timeStamp }: Event): number => Date.now() - performance.now() + timeStamp;

  function ignore(event: Event): void {
    event.stopImmediatePropagation();
    if (event.cancelable) event.preventDefault();
  }

  function lastLift(): typeof lift {
    try {
      return lift ?? JSON.parse(sessionStorage.getItem(key) ?? '');
    } catch {
      return undefined;
    }
  }

  function onDown(event: PointerEvent): void {
    const [control, isRapid] = [closest(event, CONTROLS), !!closest(event, '[data-rapid]')];
    const last = lastLift();
    const follows =
      !!last &&
      Math.abs(wallTimeOf(event) - last.at) < MOMENT_MS &&
      Math.hypot(event.x - last.x, event.y - last.y) <= NEARBY_PX;
    // A switch may be switched straight back, and a double click selects a word.
    const isSameField = control === first.control && control?.matches(FIELDS);
    isSecond = follows && !!control && !isSameField && !(isRapid && last.isRapid);
    isStray = follows && !control && last.isControl;
    downAt = event.timeStamp;
    if (isSecond) ignore(event);
    else first = { control, isRapid };
  }

  function onUp(event: PointerEvent): void {
    if (isSecond) return ignore(event);
    const { control, isRapid } = first;
    lift = { x: event.x, y: event.y, at: wallTimeOf(event), isRapid, isControl: !!control };
    try {
      sessionStorage.setItem(key, JSON.stringify(lift));
    } catch {
      // The guard then holds within each page only.
    }
  }

  function onClick(event: MouseEvent): void {
    // On a busy page, the first tap's click can come after the second has begun.
    if (isSecond && event.detail > 0 && event.timeStamp >= downAt) return ignore(event);
    if (!closest(event, '[data-once]')) return;
    if (event.timeStamp - onceAt < MOMENT_MS) ignore(event);
    else onceAt = event.timeStamp;
  }

  function onKeyDown(event: KeyboardEvent): void {
    // A key held down would press whatever takes the focus next.
    const isHeld = event.repeat && (event.key === 'Enter' || event.key === ' ');
    if (isHeld && closest(event, 'a, button') && !closest(event, '[data-rapid]')) ignore(event);
  }

  const early = { capture: true, passive: false };
  addEventListener('pointerdown', onDown, early);
  addEventListener('pointerup', onUp, early);
  addEventListener('mousedown', (event) => isStray && event.preventDefault(), early);
  addEventListener('touchend', (event) => isSecond && ignore(event), early);
  addEventListener('click', onClick, early);
  addEventListener('keydown', onKeyDown, early);
  // Back to a page in memory: the latest lift was on another.
  addEventListener('pageshow', ({ persisted }) => persisted && (lift = undefined));
}
