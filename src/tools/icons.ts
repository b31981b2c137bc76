/** A Vite plugin that makes the app's icons from the game's art, and links them from the page. */

import { PNG } from 'pngjs';
import type { Plugin } from 'vite';
import { colourInto, inkAt, paint, pixelTable } from '../art/bitmap.ts';
import { drawIcon } from '../art/icon.ts';

interface Icon {
  readonly file: string;
  /** The side in game pixels. */
  readonly side: number;
  /** Image pixels to a game pixel. */
  readonly zoom: number;
}

const FAVICON: Icon = { file: 'icons/favicon.png', side: 48, zoom: 1 };
const APPLE: Icon = { file: 'icons/apple-touch-icon.png', side: 60, zoom: 3 };
const LAUNCHER: readonly Icon[] = [
  { file: 'icons/icon-192.png', side: 64, zoom: 3 },
  { file: 'icons/icon-512.png', side: 64, zoom: 8 },
];

/** A launcher may crop a maskable icon to a circle 80% as wide. The UFO fits that, so one picture does for both. */
export const MANIFEST_ICONS = ['any', 'maskable'].flatMap((purpose) =>
  LAUNCHER.map(({ file, side, zoom }) => {
    return { src: file, sizes: `${side * zoom}x${side * zoom}`, type: 'image/png', purpose };
  }),
);

function encode({ side, zoom }: Icon): Buffer {
  const [art, width] = [drawIcon(side), side * zoom];
  const enlarged = paint(width, width, (x, y) => inkAt(art, Math.floor(x / zoom), Math.floor(y / zoom)));
  const pixels = new Uint32Array(width * width);
  colourInto(pixels, enlarged, pixelTable('colour'));
  const png = new PNG({ width, height: width });
  png.data = Buffer.from(pixels.buffer);
  return PNG.sync.write(png, { colorType: 2, deflateStrategy: 0 });
}

export function icons(): Plugin {
  const all = [FAVICON, APPLE, ...LAUNCHER];
  return {
    name: 'near-miss:icons',
    transformIndexHtml: () => [
      { tag: 'link', attrs: { rel: 'icon', href: `./${FAVICON.file}` }, injectTo: 'head' },
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: `./${APPLE.file}` }, injectTo: 'head' },
    ],
    generateBundle() {
      for (const icon of all) this.emitFile({ type: 'asset', fileName: icon.file, source: encode(icon) });
    },
    configureServer({ middlewares }) {
      for (const icon of all) {
        middlewares.use(`/${icon.file}`, (_request, response) => {
          response.setHeader('Content-Type', 'image/png').end(encode(icon));
        });
      }
    },
  };
}
