/**
 * Does to a page what a browser's translator does, now and whenever it gains text: each text node
 * outside `translate="no"` is swapped for `<font>` elements. The words stay as they are.
 */
export function translatePage(page) {
  return page.evaluate(() => {
    function translate() {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts) {
        const skipped = 'font, script, style, svg, textarea, option, [translate="no"]';
        if (!text.data.trim() || text.parentElement.closest(skipped)) continue;
        const [outer, inner] = [document.createElement('font'), document.createElement('font')];
        inner.textContent = text.data;
        outer.append(inner);
        text.replaceWith(outer);
      }
    }
    translate();
    new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
  });
}
