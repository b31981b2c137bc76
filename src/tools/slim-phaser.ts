/**
 * A Vite plugin that builds Phaser from its source, for Canvas alone. `views/phaser.ts` chooses the parts. Phaser's
 * core requires much more, in a way that no bundler can shake out, so what the game never runs gets a stand-in.
 */

import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** Phaser's source reads its build flags as `typeof FLAG`. */
const FLAGS = {
  'typeof CANVAS_RENDERER': 'true',
  'typeof WEBGL_RENDERER': 'false',
  'typeof WEBGL_DEBUG': 'false',
  'typeof FEATURE_SOUND': 'false',
  'typeof PLUGIN_CAMERA3D': 'false',
  'typeof PLUGIN_FBINSTANT': 'false',
};

/** What each file or folder of `phaser/src/` exports in the build. A `null` throws as soon as it is used. */
const STAND_INS: Readonly<Record<string, string>> = {
  // The game has no filters, animations, paths or snapshots, and the handheld reads the input.
  'filters/': 'null',
  'animations/Animation.js': 'null',
  'gameobjects/components/PathFollower.js': 'null',
  'renderer/snapshot/': 'null',
  'input/keyboard/': 'null',
  'input/mouse/': 'null',
  'input/touch/': 'null',
  'utils/array/matrix/': 'null',
  // The config requires all of maths, to seed one generator.
  'math/index.js': "{ RandomDataGenerator: require('./random-data-generator/RandomDataGenerator') }",
  // The only textures are the three images that Phaser loads as it boots.
  'textures/parsers/index.js': "{ Image: require('./Image') }",
  'textures/CanvasTexture.js': 'null',
  'textures/DynamicTexture.js': 'null',
  'renderer/webgl/wrappers/WebGLTextureWrapper.js': 'class {}',
  // The texture manager makes one of each, which only a dynamic texture draws.
  'gameobjects/image/Image.js': 'class { setOrigin() {} }',
  'gameobjects/tilesprite/TileSprite.js': 'class { setOrigin() {} }',
  // This tests blend modes with `data:` images, which a host's policy may forbid.
  'device/CanvasFeatures.js': '{}',
};

export function slimPhaser(): Plugin {
  return {
    name: 'slim-phaser',
    enforce: 'pre',
    config: () => ({
      define: FLAGS,
      resolve: {
        alias: [
          { find: /^phaser$/, replacement: pathOf('../views/phaser.ts') },
          // Phaser's `exports` hides its source.
          { find: /^phaser\/src\//, replacement: pathOf('../../node_modules/phaser/src/') },
        ],
      },
      optimizeDeps: { include: ['phaser'], rolldownOptions: { transform: { define: FLAGS } } },
    }),
    load(id) {
      const standIn = Object.entries(STAND_INS).find(([path]) => id.includes(`/phaser/src/${path}`));
      return standIn && `module.exports = ${standIn[1]};`;
    },
  };
}
