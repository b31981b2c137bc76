/** A Vite plugin that adds the picture which a chat shows for a link. Open Graph needs its full address. */

import type { Plugin } from 'vite';
import { type Bitmap, createBitmap, stamp } from '../art/bitmap.ts';
import { drawIcon } from '../art/icon.ts';
import { logo } from '../art/logo.ts';
import { pngOf } from './png.ts';

export const PREVIEW_FILE = 'preview.png';
/** In game pixels, which `ZOOM` makes the usual 1200×630. */
const SIZE = { width: 240, height: 126 };
const ZOOM = 5;

function drawPreview(): Bitmap {
  const picture = createBitmap(SIZE.width, SIZE.height);
  const name = logo();
  stamp(picture, drawIcon(SIZE.width), 0, -28);
  stamp(picture, name, (SIZE.width - name.width) >> 1, 8);
  return picture;
}

/** The site's folder, without any query. Throws if `address` is no web address. */
function folderOf(address: string): string {
  if (!URL.canParse(address) || !/^https?:\/\//i.test(address))
    throw new Error(`SITE_URL must be an address such as https://example.org/near-miss/, not "${address}".`);
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/(\/index\.html|\/)?$/, '/');
}

/** Without an address, a link shows only the title and the description of index.html. */
export function linkPreview(address: string | undefined): Plugin | undefined {
  if (!address) return undefined;
  // There is no `og:url`, as some apps would open that in place of the link, and so lose its run.
  const tags = {
    'og:image': folderOf(address) + PREVIEW_FILE,
    'og:image:width': String(SIZE.width * ZOOM),
    'og:image:height': String(SIZE.height * ZOOM),
    'og:image:alt': 'A UFO turns its laser on a comet at the last moment.',
  };
  return {
    name: 'link-preview',
    apply: 'build',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: PREVIEW_FILE, source: pngOf(drawPreview(), ZOOM) });
    },
    transformIndexHtml: () =>
      [
        ...Object.entries(tags).map(([property, content]) => ({ property, content })),
        { name: 'twitter:card', content: 'summary_large_image' },
      ].map((attrs) => ({ tag: 'meta', attrs, injectTo: 'head' })),
  };
}
