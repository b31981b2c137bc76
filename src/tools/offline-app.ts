/** A Vite plugin that writes the web app manifest, and the service worker that stores the whole site. */

import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { STAGES } from '../game/run.ts';
import { MANIFEST_ICONS } from './icons.ts';

/** The console's body, so that the status bar and the splash screen look like part of it. */
const BODY = '#d8d3c7';

export function offlineApp(): Plugin[] {
  return VitePWA({
    // `handheld/updates.ts` registers the worker and tells a new one when to take over.
    injectRegister: false,
    registerType: 'prompt',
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
      icons: MANIFEST_ICONS,
      shortcuts: STAGES.map((stage) => ({
        name: stage.charAt(0).toUpperCase() + stage.slice(1),
        url: `./?stage=${stage}`,
        icons: MANIFEST_ICONS.slice(0, 1),
      })),
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css,png}'],
      ignoreURLParametersMatching: [/.*/],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      // Both of these reach into subfolders, which may hold other pages or another copy of the game.
      navigateFallback: null,
      cleanupOutdatedCaches: false,
    },
  });
}
