/** Gives the project's linter a scratch tree of small files, each of which keeps or breaks one rule. */

import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';

/** The names of those `sources` (name, folder, text) that the linter refuses. */
function refused(sources) {
  const root = mkdtempSync(join(tmpdir(), 'near-miss-lint-'));
  for (const file of ['biome.json', 'integers.grit', 'layers.grit', '.gitignore'])
    copyFileSync(file, join(root, file));
  sources.forEach(([, folder, text], i) => {
    mkdirSync(join(root, 'src', folder), { recursive: true });
    writeFileSync(join(root, 'src', folder, `case-${i}.ts`), text);
  });
  const biome = resolve('node_modules/@biomejs/biome/bin/biome');
  const flags = ['lint', '--reporter=github', '--max-diagnostics=none', 'src'];
  const { stdout } = spawnSync(process.execPath, [biome, ...flags], { cwd: root, encoding: 'utf8' });
  rmSync(root, { recursive: true });
  const errors = stdout.split('\n').filter((line) => line.startsWith('::error'));
  return sources.filter((_, i) => errors.some((line) => line.includes(`case-${i}.ts`))).map(([name]) => name);
}

test('an import may not point up or across the layers, nor past the entry file of a stage', () => {
  const banned = [
    ['collision', '../game/index.ts'],
    ['game/ridge', '../../art/palette.ts'],
    ['replay', '../progress/save.ts'],
    ['sound', '../views/look.ts'],
    ['handheld', 'phaser'],
    ['scenes', '../main.ts'],
    ['scenes', '../bots/index.ts'],
    ['views/ridge', '../../game/ridge/tuning.ts'],
    ['bots/comets', '../../game/comets/bosses/index.ts'],
    ['progress', 'node:fs'],
  ];
  const allowed = [
    ['game/ridge', '../../collision/index.ts'],
    ['game/ridge', './tuning.ts'],
    ['views/ridge', '../../game/ridge/index.ts'],
    ['views', 'phaser'],
    ['scenes', '../sound/index.ts'],
    ['tools', 'node:fs'],
  ];
  const sources = [...banned, ...allowed].map(([folder, path]) => [
    [folder, path],
    folder,
    `import { a } from '${path}';\nexport const b = a;\n`,
  ]);
  expect(refused(sources)).toEqual(banned);
});

test('files may not import each other in a cycle', () => {
  const importing = (i) => `import { a${i} } from './case-${i}.ts';\nexport const a${1 - i} = () => a${i};\n`;
  expect(
    refused([
      ['first', 'art', importing(1)],
      ['second', 'art', importing(0)],
    ]),
  ).toEqual(['first', 'second']);
});

test.each(['game', 'game/ridge', 'collision'])('%s has no floating-point maths and no clock', (folder) => {
  const banned = [
    ...['sin', 'cos', 'tan', 'atan2', 'sqrt', 'hypot', 'pow', 'random'].map((name) => `Math.${name}(n)`),
    ...['Math.PI * n', 'n * 0.5', 'n * 1e-3', 'n ** 3'],
    ...['Date.now() + n', 'new Date(n)', 'performance.now() + n', 'setTimeout(() => n)'],
  ];
  const allowed = ['Math.abs(n)', 'Math.floor(n / 2)', 'n * 2 ** 22'];
  const sources = [...banned, ...allowed].map((code) => [
    code,
    folder,
    `export const f = (n: number) => ${code};`,
  ]);
  expect(refused(sources)).toEqual(banned);
});
