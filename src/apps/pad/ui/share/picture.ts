// A game's or a season's standings as a picture to share.
import { isolated } from '#i18n/format.ts';
import { itemAt } from '#lib/list.ts';
import type { Standing } from '#pad/rules/standings.ts';
import { canvasFont } from '#ui/font/faces.ts';
import { tintAt } from '../Players.tsx';

const WIDTH = 1080;
const MARGIN = 48;
const PADDING = 40;
const HEAD = 210;
const ROW = 136;
const LINE = 7;
const [LEFT, RIGHT] = [MARGIN + PADDING, WIDTH - MARGIN - PADDING];

type Pen = CanvasRenderingContext2D;

interface Words {
  title: string;
  caption: string;
}

interface Line extends Pick<Standing, 'index' | 'player' | 'place' | 'medal'> {
  figure: string;
  /** In small letters under the name. */
  note?: string;
}

/** Only for the tokens that are the same in both themes. */
const colour = (token: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${token}`);

/** A drawing from the page's sprite. */
async function imageOf(id: string): Promise<HTMLImageElement> {
  const drawing = document.getElementById(`s-${id}`)?.innerHTML;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200" viewBox="-50 -50 100 100" stroke="${colour('ink')}" stroke-width="4" stroke-linecap="round" stroke-linejoin="round">${drawing}</svg>`;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  return image;
}

function box(pen: Pen, fill: string, ...shape: [number, number, number, number, number]): void {
  pen.beginPath();
  pen.roundRect(...shape);
  pen.fillStyle = colour(fill);
  pen.fill();
  pen.stroke();
}

/** Sets the text smaller until it fits its room, so that nothing of it is cut. */
function write(pen: Pen, text: string, [x, y]: [number, number], size: number, room: number): void {
  const setSize = (px: number): string => (pen.font = canvasFont(text, 700, px));
  setSize(size);
  setSize(Math.min(size, (size * room) / pen.measureText(text).width));
  pen.fillStyle = colour('ink');
  pen.fillText(text, x, y);
}

/** Where a part of a row starts, given where it does in a row that is read from the left. */
const along = (x: number, width = 0): number => (document.dir === 'rtl' ? WIDTH - x - width : x);

function drawRow(pen: Pen, line: Line, mascot: HTMLImageElement): void {
  const { index, player, place, medal, figure, note } = line;
  const middle = (ROW - 16) / 2;
  box(pen, place === 1 ? 'pale-yellow' : 'white', LEFT, 0, RIGHT - LEFT, ROW - 16, 32);
  pen.textAlign = 'center';
  if (medal) {
    box(pen, 'red', along(LEFT + 46, 32), middle - 44, 32, 40, 4);
    box(pen, medal, along(LEFT + 30, 64), middle - 20, 64, 64, 32);
  } else {
    write(pen, String(place), [along(LEFT + 62), middle], 48, 70);
  }
  box(pen, tintAt(index) ?? 'white', along(LEFT + 114, 92), middle - 46, 92, 92, 46);
  pen.drawImage(mascot, along(LEFT + 123, 74), middle - 37, 74, 74);
  pen.textAlign = 'start';
  write(pen, isolated(player.name), [along(LEFT + 228), note ? middle - 18 : middle], 54, 460);
  if (note) write(pen, note, [along(LEFT + 228), middle + 32], 28, 480);
  pen.textAlign = 'end';
  write(pen, figure, [along(RIGHT - 32), middle], 64, 170);
}

export async function drawStandings(lines: readonly Line[], words: Words): Promise<Blob> {
  const mascots = await Promise.all(lines.map(({ player }) => imageOf(player.mascot)));
  const texts = [...Object.values(words), ...lines.map(({ player }) => player.name)];
  // Offline, a face that was never fetched gives way to the device's.
  await Promise.allSettled(
    texts.map((text) => document.fonts.load(canvasFont(text, 700, 1), text)),
  );
  const canvas = document.createElement('canvas');
  const height = HEAD + lines.length * ROW + PADDING - 16;
  [canvas.width, canvas.height] = [WIDTH, height + 2 * MARGIN];
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser cannot draw a picture');

  pen.direction = document.dir === 'rtl' ? 'rtl' : 'ltr';
  pen.fillStyle = colour('violet');
  pen.fillRect(0, 0, canvas.width, canvas.height);
  [pen.strokeStyle, pen.lineWidth] = [colour('ink'), LINE];
  [pen.textAlign, pen.textBaseline] = ['center', 'middle'];
  box(pen, 'ink', MARGIN, MARGIN + 12, WIDTH - 2 * MARGIN, height, 56);
  box(pen, 'white', MARGIN, MARGIN, WIDTH - 2 * MARGIN, height, 56);
  write(pen, words.title, [WIDTH / 2, MARGIN + 84], 88, RIGHT - LEFT);
  write(pen, words.caption, [WIDTH / 2, MARGIN + 162], 36, RIGHT - LEFT);

  pen.translate(0, MARGIN + HEAD);
  lines.forEach((line, row) => {
    drawRow(pen, line, itemAt(mascots, row));
    pen.translate(0, ROW);
  });
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The picture is empty')))),
  );
}
