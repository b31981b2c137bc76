/** Shows one page of the Lab: its heading, its figure with the verdict, its working and its caption. */

import type { Bitmap } from '../../art/bitmap.ts';
import { fillRect } from '../../art/draw.ts';
import { CAPITAL_HEIGHT, LINE_HEIGHT, textWidth } from '../../art/font.ts';
import type { Ink } from '../../art/palette.ts';
import { type Box, drawPanel, fillRounded, inset } from '../../art/panel.ts';
import type { Point } from '../../collision/index.ts';
import { SCREEN } from '../../game/run.ts';
import { t } from '../../words/index.ts';
import { onChange } from '../hud.ts';
import type { Host } from '../layers.ts';
import { DEPTH } from '../look.ts';
import { addPanels, addParagraph } from '../page.ts';
import { addSheet } from '../pictures.ts';
import { addText, type Label } from '../text.ts';
import { lens, type Pen } from './figure.ts';
import { CAPTION, COLUMNS, FIGURE, overlap, plateFor, TARGETS, tagFor, WORKING } from './layout.ts';
import { type Page, type Reading, verdictOf } from './page.ts';

type Write = (text: string, x: number, y: number, ink: Ink) => void;

/** Shows a changing number of lines, reusing their labels. Call the result with all of them at once. */
function addLines(host: Host): (draw: (write: Write) => void) => void {
  const labels: Label[] = [];
  return (draw) => {
    let used = 0;
    draw((text, x, y, ink) => {
      const label = labels[used] ?? addText(host, x, y, '');
      labels[used++] = label;
      label.set(text, ink);
      label.moveTo(x, y);
    });
    for (const label of labels.slice(used)) label.set('');
  };
}

/** Writes a figure's labels on black tags, but for one whose place an earlier tag has taken. */
function tagWriter(bitmap: Bitmap, plate: Box, shape: Point, write: Write): Pen['write'] {
  const tags: Box[] = [];
  return (text, at, ink) => {
    const tag = tagFor(text, at, plate, shape);
    if (tags.some((earlier) => overlap(earlier, tag))) return;
    tags.push(tag);
    fillRounded(bitmap, tag, 'k');
    write(text, FIGURE.x + tag.x + 2, FIGURE.y + tag.y + 2, ink);
  };
}

/** A hit has a filled plate and a miss a dark one, so that they differ in any palette. */
function drawPlate(bitmap: Bitmap, box: Box, hit: boolean): void {
  drawPanel(bitmap, box, hit ? 'q' : 'C');
  if (hit) fillRounded(bitmap, inset(box, 2), 'n');
}

function writeWorking(write: Write, { rows }: Reading): void {
  const pitch = rows.length > 3 ? LINE_HEIGHT : LINE_HEIGHT + 3;
  const top = WORKING.y + ((WORKING.height - (rows.length - 1) * pitch - CAPITAL_HEIGHT) >> 1);
  rows.forEach(([name, working, hit], i) => {
    const y = top + i * pitch;
    write(name, COLUMNS.name, y, 'U');
    write(working, COLUMNS.working, y, 'w');
    if (hit === undefined) return;
    const answer = hit ? t('lab.answer.hit') : t('lab.answer.miss');
    write(answer, COLUMNS.end - textWidth(answer), y, hit ? 'p' : '6');
  });
}

/** Returns the function that shows a reading, which is cheap when nothing has changed. */
export function addLabPage(
  host: Host,
  page: Page,
  number: string,
): (reading: Reading, shape: Point, tick: number) => void {
  const panels = addPanels(host, []);
  fillRect(panels.bitmap, 0, 0, SCREEN, CAPTION.y + CAPTION.height, 'b');
  for (const box of [inset(FIGURE, -2), WORKING]) drawPanel(panels.bitmap, box);
  addText(host, FIGURE.x, 6, '←', { ink: 'U' });
  addText(host, FIGURE.x + 15, 6, t(page.title).toUpperCase(), { ink: 'q' });
  addText(host, TARGETS.next.x, 6, number, { ink: '7', align: 'centre' });
  addText(host, TARGETS.next.x - 22, 6, '◀', { ink: 'p', align: 'centre' });
  addText(host, TARGETS.next.x + 22, 6, '▶', { ink: 'p', align: 'centre' });

  const figure = page.createFigure();
  const sheet = addSheet(host, FIGURE.width, FIGURE.height, DEPTH.panel + 1);
  sheet.image.setPosition(FIGURE.x, FIGURE.y);
  const verdict = addText(host, 0, 0, '', { scale: 2 });
  const lines = addLines(host);
  const caption = onChange(addParagraph(host, CAPTION, { ink: '7', align: 'centre' }));

  return onChange((reading: Reading, shape: Point, tick: number) =>
    lines((write) => {
      const { bitmap } = sheet;
      const middle = lens(page.zoom)(shape);
      const plate = plateFor(verdictOf(reading), middle);
      bitmap.inks.set(figure.backdrop.inks);
      figure.draw({ bitmap, tick, write: tagWriter(bitmap, plate, middle, write) }, reading);
      drawPlate(bitmap, plate, reading.hit);
      verdict.set(verdictOf(reading), reading.hit ? 'w' : 'D');
      verdict.moveTo(FIGURE.x + plate.x + 5, FIGURE.y + plate.y + 5);
      writeWorking(write, reading);
      caption(reading.caption);
    }),
  );
}
