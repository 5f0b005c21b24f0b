/** Runs in the page: the texts that are cut, lie off the screen or out of their button, or break mid-word. */
function findClipped(mayBreakWords) {
  const root = document.documentElement;
  const faults = root.scrollWidth > root.clientWidth ? ['The page scrolls sideways'] : [];
  // What a player typed may be shortened, and what is only for screen readers is cut on purpose.
  const EXEMPT = 'svg, script, style, select, textarea, .name, .visually-hidden';

  function isCut(text, line) {
    // A line's box is taller than its letters.
    const [top, bottom] = [line.top + line.height / 4, line.bottom - line.height / 4];
    let [scrollsAcross, scrollsDown] = [false, false];
    for (let box = text.parentElement; box !== root; box = box.parentElement) {
      const { overflowX, overflowY, clipPath, position, textOverflow } = getComputedStyle(box);
      if (clipPath === 'inset(50%)') return false;
      if (textOverflow === 'ellipsis' && text.parentElement.closest('bdi, [translate=no]'))
        return false;
      scrollsAcross ||= /auto|scroll/.test(overflowX) && !box.matches('dialog');
      scrollsDown ||= /auto|scroll/.test(overflowY);
      const holds = box.matches('.button, .panel, dialog');
      if (!holds && overflowX === 'visible' && overflowY === 'visible') continue;
      const edge = box.getBoundingClientRect();
      const isBeside = line.left < edge.left - 1 || line.right > edge.right + 1;
      const isBeyond = top < edge.top || bottom > edge.bottom;
      if (isBeside && !scrollsAcross) return true;
      if (isBeyond && !scrollsDown && overflowY !== 'visible') return true;
      if (position === 'fixed') break;
    }
    return !scrollsAcross && (line.left < -1 || line.right > root.clientWidth + 1);
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let text; (text = texts.nextNode());) {
    const parent = text.parentElement;
    if (!text.data.trim() || parent.closest(EXEMPT)) continue;
    if (!parent.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    range.selectNodeContents(text);
    const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
    const where = `(in .${parent.closest('[class]')?.className})`;
    if (lines.some((line) => isCut(text, line))) {
      faults.push(`${text.data.trim().slice(0, 40)} ${where}`);
    }
    if (mayBreakWords || lines.length < 2 || parent.closest('bdi, [translate=no]')) continue;
    if (getComputedStyle(parent).hyphens === 'auto') continue;
    for (const { 0: word, index } of text.data.matchAll(/\p{L}{2,}/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const parts = [...range.getClientRects()].filter(({ width }) => width > 0);
      if (
        parts.length > 1 &&
        text.data[index - 1] !== '\u00ad' &&
        parts[0].bottom < parts.at(-1).top + parts[0].height / 2
      )
        faults.push(`"${word}" is broken in two ${where}`);
    }
  }
  return faults;
}

/** What is clipped on the screen as it is, and with text at 200% size. */
export const clipped = (page) =>
  page.evaluate(`(async () => {
    const find = ${findClipped};
    const { style } = document.documentElement;
    document.body.offsetWidth;
    await document.fonts.ready;
    const faults = find();
    style.fontSize = '200%';
    // Some screens are laid out by script, after a change of size.
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    faults.push(...find(true).map((fault) => 'At 200%: ' + fault));
    style.fontSize = '';
    return faults;
  })()`);
