/** What the type checker must refuse, as the build leaves it out. Nothing runs this. */

import Phaser from 'phaser';

export function useAbsentParts(scene: Phaser.Scene): unknown[] {
  return [
    // @ts-expect-error
    scene.add.image(0, 0, 'key'),
    // @ts-expect-error
    scene.tweens,
    // @ts-expect-error
    scene.input,
    // @ts-expect-error
    scene.time,
    // @ts-expect-error
    scene.physics,
    // @ts-expect-error
    Phaser.Math,
  ];
}
