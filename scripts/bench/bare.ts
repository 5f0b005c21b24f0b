import { mkdir, writeFile } from 'node:fs/promises';
import { serve } from '#server/serve.ts';
import type { Figures } from './phone.ts';
import { press, start } from './play.ts';

const FOLDER = '.sites/bare';

/**
 * The least that can pass for the game: Start, two buttons shown in one frame, and a count. The
 * probe takes a page to be ready when it has an island.
 */
const BARE_PAGE = `<!doctype html><meta name="viewport" content="width=device-width">
<body style="touch-action: none"><form><button type="button" class="primary">Start</button></form>
<astro-island></astro-island><output>0</output><script>
  const card = (place) => '<p data-card=' + place + '><button data-symbol=cat>cat</button>';
  const show = () => requestAnimationFrame(() =>
    document.body.insertAdjacentHTML('beforeend', card('current') + card('next')));
  if (location.pathname === '/play/') show();
  else addEventListener('touchend', show);
  addEventListener('pointerdown', () => document.querySelector('output').value++);
</script>`;

/** What the browser and this machine cost by themselves. */
export async function bare(): Promise<Figures> {
  await mkdir(`${FOLDER}/play`, { recursive: true });
  for (const file of ['index.html', 'play/index.html']) {
    await writeFile(`${FOLDER}/${file}`, BARE_PAGE);
  }
  const server = await serve({ folder: FOLDER });
  try {
    const figures = { ...(await press(server.url)), ...(await start(server.url)) };
    return { 'With a bare page in the game’s place:': '', ...figures };
  } finally {
    await server.close();
  }
}
