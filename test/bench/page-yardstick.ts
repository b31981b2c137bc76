/** The yardstick: stock Phaser, on Canvas, bouncing 200 small sprites with its Arcade physics. */

import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Runs in the browser. The sprites bounce off the walls only, which is the cheapest case. */
function bounce(Phaser) {
  const scene = {
    create() {
      const texture = this.textures.createCanvas('dot', 8, 8);
      texture.context.fillStyle = 'white';
      texture.context.fillRect(0, 0, 8, 8);
      texture.refresh();
      const random = new Phaser.Math.RandomDataGenerator(['yardstick']);
      for (let i = 0; i < 200; i++) {
        const sprite = this.physics.add.sprite(random.between(8, 232), random.between(8, 232), 'dot');
        sprite.setVelocity(random.between(-90, 90), random.between(-90, 90));
        sprite.setBounce(1).setCollideWorldBounds(true);
      }
      window.bouncing = true;
    },
  };
  const physics = { default: 'arcade' };
  new Phaser.Game({
    type: Phaser.CANVAS,
    width: 240,
    height: 240,
    pixelArt: true,
    banner: false,
    physics,
    scene,
  });
}

export function writeYardstick(root) {
  mkdirSync(root);
  copyFileSync('node_modules/phaser/dist/phaser.min.js', join(root, 'phaser.js'));
  const page = `<!doctype html><script src="phaser.js"></script><body><script>(${bounce})(Phaser)</script>`;
  writeFileSync(join(root, 'index.html'), page);
}

export async function startYardstick(page, url) {
  await page.goto(url);
  await page.waitForFunction('window.bouncing');
}
