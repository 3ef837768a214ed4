import { range } from '@standoff/rules';
import { CREAM, INK } from '../../ui/puppet/ink.tsx';

export interface PosterWords {
  readonly title: string;
  readonly names: string;
  readonly crime: string;
  readonly scores: readonly (readonly [name: string, score: string])[];
}

type Pen = CanvasRenderingContext2D;

const WIDTH = 900;
const HEIGHT = 1200;
const MARGIN = 70;
const INNER = WIDTH - 2 * MARGIN;
const PICTURE = { top: 240, height: 500 };
const MOST_SCORES = 6;
const RAYS = 16;
const RED = '#b3261a';
const DISPLAY = '"Alfa Slab One", sans-serif';
const TEXT = '"Archivo Variable", sans-serif';

/** The words go straight on the canvas, since an SVG drawn as an image cannot use the page's fonts. */
export async function paintPoster(
  words: PosterWords,
  puppets: readonly Element[],
): Promise<HTMLCanvasElement> {
  const [figures] = await Promise.all([
    Promise.all(puppets.map(imageOf)),
    document.fonts.load(`1px ${DISPLAY}`, words.title + words.names),
  ]);
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d') as Pen;
  paintPaper(pen);
  paintPicture(pen, figures);
  paintCentred(pen, words.title.toUpperCase(), `150px ${DISPLAY}`, 200, INK);
  paintCentred(pen, words.names, `84px ${DISPLAY}`, 845, RED);
  paintCentred(pen, words.crime, `800 42px ${TEXT}`, 910, INK);
  paintScores(pen, words.scores.slice(0, MOST_SCORES));
  paintCentred(pen, 'STANDOFF', `34px ${DISPLAY}`, 1140, RED);
  return canvas;
}

/** In a square, which leaves room for its arms. */
async function imageOf(puppet: Element): Promise<HTMLImageElement> {
  const svg = puppet.cloneNode(true) as Element;
  const frame = { viewBox: '-150 -120 300 300', width: '600', height: '600' };
  for (const [name, value] of Object.entries(frame)) svg.setAttribute(name, value);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await image.decode();
  return image;
}

function paintPaper(pen: Pen): void {
  const age = pen.createRadialGradient(WIDTH / 2, HEIGHT / 2, 350, WIDTH / 2, HEIGHT / 2, 800);
  age.addColorStop(0, CREAM);
  age.addColorStop(1, '#cfa968');
  pen.fillStyle = age;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.strokeStyle = INK;
  pen.lineWidth = 10;
  pen.strokeRect(28, 28, WIDTH - 56, HEIGHT - 56);
}

function paintPicture(pen: Pen, figures: readonly HTMLImageElement[]): void {
  const { top, height } = PICTURE;
  const frame = new Path2D();
  frame.rect(MARGIN, top, INNER, height);
  pen.fillStyle = RED;
  pen.fill(frame);
  pen.save();
  pen.clip(frame);
  pen.fillStyle = '#cf4a2c';
  const [x, y, angle] = [WIDTH / 2, top + height / 2, Math.PI / RAYS];
  for (const ray of range(1, RAYS)) {
    pen.beginPath();
    pen.moveTo(x, y);
    pen.arc(x, y, WIDTH, (2 * ray - 1) * angle, 2 * ray * angle);
    pen.fill();
  }
  pen.restore();

  const size = Math.min(height * 1.1, (1.7 * INNER) / (figures.length + 0.3));
  for (const [place, figure] of figures.entries()) {
    const middle = MARGIN + (INNER * (place + 0.7)) / (figures.length + 0.4);
    pen.drawImage(figure, middle - size / 2, top + (height - size) / 2 - 10, size, size);
  }
  pen.stroke(frame);
}

function paintCentred(pen: Pen, text: string, font: string, y: number, colour: string): void {
  Object.assign(pen, { font, fillStyle: colour, textAlign: 'center' });
  pen.fillText(text, WIDTH / 2, y, INNER);
}

function paintScores(pen: Pen, scores: PosterWords['scores']): void {
  const isOneColumn = scores.length <= MOST_SCORES / 2;
  const rows = isOneColumn ? scores.length : Math.ceil(scores.length / 2);
  const width = isOneColumn ? INNER : INNER / 2 - 25;
  Object.assign(pen, { font: `700 ${isOneColumn ? 36 : 28}px ${TEXT}`, fillStyle: INK });
  for (const [place, [name, score]] of scores.entries()) {
    const left = place < rows ? MARGIN : WIDTH - MARGIN - width;
    const y = 1045 - 22 * rows + 44 * (place % rows);
    pen.textAlign = 'left';
    pen.fillText(name, left, y, width * 0.45);
    pen.textAlign = 'right';
    pen.fillText(score, left + width, y, width * 0.52);
    pen.fillRect(left, y + 10, width, 2);
  }
}
