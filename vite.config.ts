/** Builds the game as a static site that works from any folder, on a slim Phaser. */

import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { classicScripts } from './src/tools/classic-scripts.ts';
import { linkPreview } from './src/tools/link-preview.ts';
import { offlineApp } from './src/tools/offline-app.ts';

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** Phaser's source reads its build flags as `typeof FLAG`. */
const PHASER_FLAGS = {
  'typeof CANVAS_RENDERER': 'true',
  'typeof WEBGL_RENDERER': 'false',
  'typeof WEBGL_DEBUG': 'false',
  'typeof FEATURE_SOUND': 'false',
  'typeof PLUGIN_CAMERA3D': 'false',
  'typeof PLUGIN_FBINSTANT': 'false',
};

/** Phaser requires these, but uses them only for WebGL filters and `addDynamicTexture`, which the game never calls. */
const UNUSED_PHASER = /phaser\/src\/(filters\/|textures\/DynamicTexture\.js)/;

/** This tests blend modes, which the game never uses, with `data:` images, which a host's policy may forbid. */
const CANVAS_TESTS = 'phaser/src/device/CanvasFeatures.js';

/** `handheld/boot.ts` turns older ones away, and index.html names these. */
const OLDEST_BROWSERS = ['chrome110', 'edge110', 'firefox115', 'safari16.4', 'ios16.4'];

const leaveOutUnused: Plugin = {
  name: 'leave-out-unused-phaser',
  enforce: 'pre',
  load(id) {
    if (id.endsWith(CANVAS_TESTS)) return 'module.exports = {};';
    return UNUSED_PHASER.test(id) ? 'module.exports = null;' : undefined;
  },
};

export default defineConfig({
  base: './',
  plugins: [leaveOutUnused, classicScripts(), linkPreview(process.env.SITE_URL), offlineApp()],
  define: PHASER_FLAGS,
  resolve: {
    alias: [
      { find: /^phaser$/, replacement: pathOf('src/views/phaser.ts') },
      // Phaser's `exports` hides its source.
      { find: /^phaser\/src\//, replacement: pathOf('node_modules/phaser/src/') },
    ],
  },
  optimizeDeps: { include: ['phaser'], rolldownOptions: { transform: { define: PHASER_FLAGS } } },
  // The budget is on gzipped size, and `npm run size` checks it.
  build: { target: OLDEST_BROWSERS, chunkSizeWarningLimit: 1000 },
});
