/** A Vite plugin that writes the web app manifest, and builds the service worker with the list of the site's files. */

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { type ResolvedVitePWAOptions, VitePWA } from 'vite-plugin-pwa';
import { STAGES } from '../game/run.ts';
import { PREVIEW_FILE } from './link-preview.ts';

/** The console's body, so that the status bar and the splash screen look like part of it. */
const BODY = '#d8d3c7';

/** A launcher may crop a maskable icon to a circle 80% as wide. The UFO fits that, so one picture does for both. */
const ICONS = ['any', 'maskable'].flatMap((purpose) =>
  [192, 512].map((side) => ({
    src: `icons/icon-${side}.png`,
    sizes: `${side}x${side}`,
    type: 'image/png',
    purpose,
  })),
);

/** Lists each file with its hash, so that a worker that reaches the host before its files stores no old one. */
function addIntegrity({ injectManifest, outDir }: ResolvedVitePWAOptions): void {
  const hashOf = (url: string): string =>
    createHash('sha256')
      .update(readFileSync(join(outDir, url)))
      .digest('base64');
  // The plugin adds these after the transforms have run. The glob finds the same files.
  injectManifest.additionalManifestEntries = [];
  injectManifest.manifestTransforms = [
    (entries) => ({
      manifest: entries.map((entry) => ({ ...entry, integrity: `sha256-${hashOf(entry.url)}` })),
    }),
  ];
}

export function offlineApp(): Plugin[] {
  return VitePWA({
    // `handheld/updates.ts` registers the worker and tells a new one when to take over.
    injectRegister: false,
    strategies: 'injectManifest',
    srcDir: 'src/handheld',
    filename: 'sw.ts',
    injectManifest: {
      globPatterns: ['**/*.{html,js,css,png,webmanifest}'],
      globIgnores: [PREVIEW_FILE],
      rollupFormat: 'iife',
    },
    integration: { beforeBuildServiceWorker: addIntegrity },
    manifest: {
      name: 'Near Miss',
      short_name: 'Near Miss',
      description: 'A retro handheld game that pays you for cutting it close.',
      categories: ['games'],
      start_url: './',
      scope: './',
      display: 'standalone',
      theme_color: BODY,
      background_color: BODY,
      icons: ICONS,
      shortcuts: STAGES.map((stage) => ({
        name: stage.charAt(0).toUpperCase() + stage.slice(1),
        url: `./?stage=${stage}`,
        icons: ICONS.slice(0, 1),
      })),
    },
  });
}
