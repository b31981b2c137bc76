/** Busy editing for the page benchmark: on the largest course, a finger scrubs the strip and drags on the field by turns. */

import { choose, plantSave } from '../support/page.ts';
import { callIn } from './page-meter.ts';

/** Where a drag on the field begins: on the ground, or beside the ring, where some comet always is. */
const GRIPS = { ridge: { x: 120, y: 190 }, comets: { x: 120, y: 82 } };

/** Runs in the browser. A stroke takes a second, and moves in every frame, within the game's own call. */
function strokeForEver(grip) {
  const screen = document.querySelector('#screen');
  const box = screen.getBoundingClientRect();
  let [frame, course] = [0, window.nearMiss.course];
  window.edits = 0;
  window.nearMiss.phaser.events.on('prestep', function move() {
    const [stroke, at] = [Math.floor(frame / 60), frame++ % 60];
    const swing = Math.round(14 * Math.sin(at / 5));
    const [x, y] = stroke % 2 ? [grip.x + swing, grip.y + swing] : [40 + ((37 * stroke) % 120) + at, 232];
    const type = at === 0 ? 'pointerdown' : at === 59 ? 'pointerup' : 'pointermove';
    const place = { clientX: box.x + (x * box.width) / 240, clientY: box.y + (y * box.height) / 240 };
    screen.dispatchEvent(new PointerEvent(type, { ...place, bubbles: true, pointerType: 'touch' }));
    if (course !== window.nearMiss.course) window.edits++;
    course = window.nearMiss.course;
  });
}

export async function startEditing(page, url, course, save) {
  const draft = {
    id: 'a',
    edits: { a: 1 },
    edited: '2027-03-04T10:00:00.000Z',
    course: JSON.stringify(course),
  };
  await plantSave(page, { ...save, drafts: [draft] });
  await page.goto(url);
  await page.waitForFunction('window.nearMiss?.phaser.scene.isActive("demo")');
  await choose(page, 'Workshop');
  await page.waitForFunction('nearMiss.screen === "workshop"');
  await choose(page, course.name);
  await callIn(page, strokeForEver, GRIPS[course.stage]);
}

/** Throws unless the editor is still open, and the drags have changed the course. */
export async function checkEditing(page, { stage }) {
  if (!(await page.evaluate('nearMiss.screen === "editor" && edits > 0')))
    throw new Error(`The drags edited nothing in ${stage}`);
}
