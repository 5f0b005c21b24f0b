import { cp, rm, writeFile } from 'node:fs/promises';
import { serve } from '../../src/server/serve.ts';
import type { Figures } from './phone.ts';
import { press, start } from './play.ts';

const FOLDER = '.sites/bare';

/** The least that can pass for a board: two buttons, shown in the first frame, and a count. */
const BARE_PAGE = `<!doctype html><meta name="viewport" content="width=device-width">
<body style="touch-action: none"><output>0</output><script>
  const card = (place) => '<p data-card=' + place + '><button data-symbol=cat>cat</button>';
  const show = () => requestAnimationFrame(() =>
    document.body.insertAdjacentHTML('beforeend', card('current') + card('next')));
  document.prerendering ? document.addEventListener('prerenderingchange', show) : show();
  addEventListener('pointerdown', () => document.querySelector('output').value++);
</script>`;

/** What the browser and this machine cost by themselves: a bare page in the play page's place. */
export async function bare(): Promise<Figures> {
  await rm(FOLDER, { recursive: true, force: true });
  await cp('.sites/bench', FOLDER, { recursive: true });
  await writeFile(`${FOLDER}/play/index.html`, BARE_PAGE);
  const server = await serve({ folder: FOLDER });
  try {
    const figures = { ...(await press(server.url)), ...(await start(server.url)) };
    return { 'With a bare page in the game’s place:': '', ...figures };
  } finally {
    await server.close();
  }
}
