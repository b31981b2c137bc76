/** A layer owns some of a scene's pictures, and hides or destroys them together. Depth decides their order. */

import type Phaser from 'phaser';
import type { Point } from '../collision/index.ts';
import type { Picture } from './display.ts';

/** For the layers above, which hand a scene on to a view and know nothing of Phaser. */
export type Scene = Phaser.Scene;

export interface Layer {
  readonly scene: Phaser.Scene;
  /** Takes in a new picture. */
  adopt(picture: Picture): void;
  setVisible(visible: boolean): void;
  /** The lines of text that it shows. */
  words(): Picture[];
  /** Draws its pictures this much further forward than their own depths. */
  raise(by: number): void;
  /** Destroys all that it holds. It can be filled again. */
  destroy(): void;
}

/** What a picture belongs to. Whatever it is, the picture dies with the scene at the latest. */
export type Host = Phaser.Scene | Layer;

/** `scroll` is 1 along each axis on which the layer's pictures follow the camera's shake. */
export function addLayer(scene: Phaser.Scene, scroll: Point = { x: 0, y: 0 }): Layer {
  const pictures = new Set<Picture>();
  let shown = true;
  let raised = 0;
  return {
    scene,
    adopt(picture) {
      pictures.add(picture);
      picture.setDepth(picture.depth + raised).setScrollFactor(scroll.x, scroll.y);
      picture.once('destroy', () => pictures.delete(picture));
      if (!shown) picture.removeFromDisplayList();
    },
    // Each picture keeps its own `visible`, which is its owner's to set.
    setVisible(visible) {
      if (visible === shown) return;
      shown = visible;
      for (const picture of pictures) visible ? picture.addToDisplayList() : picture.removeFromDisplayList();
    },
    words() {
      const lines: Picture[] = [];
      if (shown) for (const picture of pictures) if (picture.text && picture.visible) lines.push(picture);
      return lines;
    },
    raise(by) {
      if (by === raised) return;
      for (const picture of pictures) picture.setDepth(picture.depth + by - raised);
      raised = by;
    },
    destroy() {
      for (const picture of pictures) picture.destroy();
    },
  };
}
