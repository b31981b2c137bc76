/**
 * A Vite plugin that builds the page as classic scripts, which `handheld/boot.ts` loads. In a sandboxed frame the page
 * has no origin, and a browser then refuses modules and `crossorigin` links unless the host sends CORS headers.
 * The source keeps its `import()`s, but can have no top-level `await`.
 */

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { minify, type Plugin, type Rolldown, transformWithOxc } from 'vite';

const BOOT = fileURLToPath(new URL('../handheld/boot.ts', import.meta.url));

/** All parts lie in one folder, and name each other in this way. */
const nameOf = (file: string): string => `./${basename(file)}`;

async function bootScript(): Promise<string> {
  const { code } = await transformWithOxc(readFileSync(BOOT, 'utf8'), BOOT, { target: 'es2015' });
  const wrapped = `(() => {'use strict';${code.replace('export {};', '')}})();`;
  return (await minify('boot.js', wrapped, { compress: { target: 'es2015' } })).code;
}

/** What Rolldown makes of an `import()` in CommonJS, perhaps with a call round the `require`. The group is the part's name. */
const LATE_REQUIRE = /Promise\.resolve\(\)(?=\.then\(\(\) => [\w$.(/*@ ]*require\(("[^"]+")\))/g;

function asPart(code: string, { fileName, imports, dynamicImports }: Rolldown.RenderedChunk): string {
  const body = code.replaceAll(LATE_REQUIRE, '__loadPart($1)');
  const missed = dynamicImports.find(
    (file) => ![fileName, ...imports].includes(file) && !body.includes(`__loadPart("${nameOf(file)}")`),
  );
  if (missed)
    throw new Error(`The import() of ${missed} is in a form that classic-scripts.ts does not know.`);
  return `definePart(${JSON.stringify(imports.map(nameOf))}, (exports, require, __loadPart) => {'use strict';\n${body}\n});`;
}

export function classicScripts(): Plugin {
  let bootFile = '';
  return {
    name: 'classic-scripts',
    apply: 'build',
    config: () => ({
      build: {
        cssCodeSplit: false,
        modulePreload: false,
        // Vite's helper for preloading modules names `import.meta`, though it is not used.
        rolldownOptions: {
          transform: { define: { 'import.meta': '{}' } },
          output: { format: 'cjs', exports: 'named' },
        },
      },
    }),
    async renderStart() {
      bootFile = this.getFileName(
        this.emitFile({ type: 'asset', name: 'boot.js', source: await bootScript() }),
      );
    },
    renderChunk: { order: 'post', handler: asPart },
    transformIndexHtml: {
      order: 'post',
      handler(html, { chunk }) {
        if (!chunk) throw new Error('The page has no script.');
        const preloads = [chunk.fileName, ...chunk.imports].map((file) => ({
          tag: 'link',
          attrs: { rel: 'preload', as: 'script', href: `./${file}` },
        }));
        // After the styles and not deferred, so that the game starts on a styled page and no notice flashes.
        const boot = { tag: 'script', attrs: { src: `./${bootFile}`, 'data-entry': nameOf(chunk.fileName) } };
        return {
          html: html
            .replace('<html', '<html data-no-script')
            .replaceAll(/ *<script type="module".*<\/script>\n/g, '')
            .replaceAll(' crossorigin', ''),
          tags: [...preloads, boot].map((tag) => ({ ...tag, injectTo: 'head' })),
        };
      },
    },
  };
}
