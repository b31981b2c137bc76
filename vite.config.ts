/** Builds the game as a static site that works from any folder, on a slim Phaser. */

import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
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

export default defineConfig({
  base: './',
  plugins: [offlineApp()],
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
  build: { chunkSizeWarningLimit: 1000 },
});
