/** Draws a few seconds of a recorded run again, off the screen, over a strip with the game's name and the score. */

import type Phaser from 'phaser';
import { type Bitmap, createBitmap, stamp } from '../../art/bitmap.ts';
import { fillRect } from '../../art/draw.ts';
import { lettering, textWidth } from '../../art/font.ts';
import { SCREEN } from '../../game/run.ts';
import type { Recorded } from '../../game/tape.ts';
import { formatNumber, t } from '../../words/index.ts';
import type { Picture } from '../display.ts';
import { fitted } from '../text.ts';
import { addViewer } from '../viewer.ts';

const STRIP = { height: 16, margin: 5, gap: 8 } as const;

export interface Take {
  readonly recorded: Recorded;
  /** The step to start from, and the steps to show. */
  readonly from: number;
  readonly steps: number;
  /** Stands between the game's name and the score. */
  readonly caption: string;
}

function stripOf({ recorded, caption }: Take): Bitmap {
  const strip = createBitmap(SCREEN, STRIP.height);
  const [name, score] = [t('clip.game'), formatNumber(recorded.run.score)];
  const [left, right] = [STRIP.margin + textWidth(name), SCREEN - STRIP.margin - textWidth(score)];
  const words = fitted(caption, right - left - 2 * STRIP.gap);
  fillRect(strip, 0, 0, SCREEN, STRIP.height, 'a');
  fillRect(strip, 0, 0, SCREEN, 1, 'd');
  stamp(strip, lettering(name, 'p'), STRIP.margin, 5);
  stamp(strip, lettering(words, 'L'), (left + right - textWidth(words)) >> 1, 5);
  stamp(strip, lettering(score, 'w'), right, 5);
  return strip;
}

/** What the scene would put on the screen, with `strip` below. */
function photograph(scene: Phaser.Scene, strip: Bitmap): Bitmap {
  const frame = createBitmap(SCREEN, SCREEN + strip.height);
  const pictures = (scene.children.list as Picture[]).filter((picture) => picture.willRender());
  fillRect(frame, 0, 0, SCREEN, SCREEN, 'k');
  for (const picture of pictures.sort((a, b) => a.depth - b.depth))
    picture.stampOn(frame, scene.cameras.main);
  stamp(frame, strip, 0, SCREEN);
  return frame;
}

/** Yields a frame for every `stride` steps. `studio` is an empty scene that the screen does not show. */
export function* film(studio: Phaser.Scene, take: Take, stride: number): Generator<Bitmap, void> {
  const viewer = addViewer(studio, { advance: () => 1 }, { recorded: take.recorded, from: take.from });
  const strip = stripOf(take);
  for (let step = 0; step < take.steps; step++) {
    viewer.draw(false);
    if (step % stride === 0) yield photograph(studio, strip);
    viewer.play(0);
  }
}
