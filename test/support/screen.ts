/** A stand-in for a Phaser scene, so that views can be drawn in Node. It stamps pictures as `views/display.ts` does. */

import { createBitmap, stamp } from '../../src/art/bitmap.ts';
import { fillRect } from '../../src/art/draw.ts';
import { SCREEN } from '../../src/game/run.ts';

function createPicture(list, bitmap) {
  const onDestroy = [];
  const set = (fields) => Object.assign(picture, fields);
  const picture = {
    ...{ bitmap, x: 0, y: 0, depth: 0, visible: true, text: '', scroll: { x: 0, y: 0 } },
    get width() {
      return picture.bitmap.width;
    },
    setPosition: (x, y) => set({ x, y }),
    setY: (y) => set({ y }),
    setDepth: (depth) => set({ depth }),
    setVisible: (visible) => set({ visible }),
    setScrollFactor: (x, y = x) => set({ scroll: { x, y } }),
    once: (_event, listener) => onDestroy.push(listener),
    addToDisplayList: () => list.add(picture),
    removeFromDisplayList: () => list.delete(picture),
    destroy() {
      list.delete(picture);
      for (const listener of onDestroy) listener();
    },
  };
  list.add(picture);
  return picture;
}

export function createScene() {
  const list = new Set();
  const camera = { x: 0, y: 0, setScroll: (x, y) => Object.assign(camera, { x, y }) };
  const shown = () => [...list].filter(({ visible }) => visible).sort((a, b) => a.depth - b.depth);
  return {
    add: { picture: (bitmap) => createPicture(list, bitmap) },
    cameras: { main: camera },
    count: () => list.size,
    /** The pictures that show, from back to front. */
    shown,
    /** The lines of text that show, from back to front. */
    labels: () => shown().filter(({ text }) => text),
    /** The screen as it now is. */
    frame() {
      const frame = createBitmap(SCREEN, SCREEN);
      fillRect(frame, 0, 0, SCREEN, SCREEN, 'k');
      for (const { bitmap, x, y, scroll } of shown()) {
        stamp(frame, bitmap, x - camera.x * scroll.x, y - camera.y * scroll.y);
      }
      return frame;
    },
  };
}
