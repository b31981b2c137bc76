/** Reads the words off a screen, and names those that do not fit it. */

import { GLYPHS } from '../../src/art/font.ts';
import { SCREEN } from '../../src/game/run.ts';
import english from '../../src/words/en.json' with { type: 'json' };

/** The widest that a player and a course can be called, a score beyond any yet made, and a day with a long name. */
export const LONGEST = { name: 'W'.repeat(12), course: 'W'.repeat(20), score: 8_888_888, day: '2030-09-28' };

/**
 * The lines that show among `pictures`, which go from back to front, each with the box of its capitals.
 * It also runs in the page, so it uses nothing from outside itself.
 */
export function linesAmong(pictures) {
  const inkAt = ({ bitmap: { width, height, inks }, x, y }, atX, atY) => {
    const [column, row] = [Math.round(atX - x), Math.round(atY - y)];
    return column >= 0 && column < width && row >= 0 && row < height ? inks[row * width + column] : 0;
  };
  return pictures.flatMap(({ text, x, y, bitmap, room }, i) => {
    if (!text) return [];
    const scale = bitmap.height > 15 ? 2 : 1;
    const [width, height] = [bitmap.width - scale, 7 * scale];
    const inkIn = (picture) => !picture.text && inkAt(picture, x + width / 2, y + height / 2);
    // A panel's face is the ink "a", and its edge and rim are 2 px wide.
    const isFace = (picture) => inkIn(picture) === 'a'.charCodeAt(0);
    if (pictures.slice(i + 1).some(isFace)) return [];
    const panel = pictures.slice(0, i).findLast(isFace);
    const leavesPanel = panel?.depth > 9 && [x - 3, x + width + 2].some((end) => !inkAt(panel, end, y + 3));
    return [{ text, x, y, width, height, room, leavesPanel }];
  });
}

const isWithin = (line, box) =>
  line.x >= box.x &&
  line.y >= box.y &&
  line.x + line.width <= box.x + box.width &&
  line.y + line.height <= box.y + box.height;

/** Words need 2 px between them, or they read as one. */
const overlap = (a, b) =>
  a.x < b.x + b.width + 2 && b.x < a.x + a.width + 2 && a.y < b.y + b.height && b.y < a.y + a.height;

const GROUPS = [...new Set(Object.keys(english).map((key) => key.split('.')[0]))];
const KEY = new RegExp(`(^|\\s)(${GROUPS.join('|')})\\.[a-z]|\\{\\{|undefined|\\bNaN\\b`, 'i');

/** `messages` are the language's, some of which end in an ellipsis of their own. */
export function faultsOf(lines, messages = {}) {
  const isOwn = (text) =>
    Object.values(messages).some((message) => message.endsWith('…') && text.endsWith(message.slice(-6)));
  const checks = {
    'shows a key or a hole': ({ text }) => KEY.test(text),
    'needs a letter that the font lacks': ({ text }) => [...text].some((letter) => !GLYPHS.has(letter)),
    'leaves the screen': (line) => !isWithin(line, { x: 0, y: 0, width: SCREEN, height: SCREEN }),
    'leaves its room': (line) => line.room && !isWithin(line, line.room),
    'leaves its panel': ({ leavesPanel }) => leavesPanel,
    // Words may give way to a player's own, on the same line.
    'is cut short': ({ text, y }) =>
      text.includes('…') && !isOwn(text) && !lines.some((other) => other.y === y && /WW|W…/.test(other.text)),
  };
  return lines.flatMap((line, i) => [
    ...Object.entries(checks).flatMap(([fault, has]) => (has(line) ? [`"${line.text}" ${fault}`] : [])),
    ...lines
      .slice(0, i)
      .flatMap((other) => (overlap(line, other) ? [`"${line.text}" overlaps "${other.text}"`] : [])),
  ]);
}
