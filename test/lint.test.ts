/** Gives the project's linter a scratch tree of small files, each of which keeps or breaks one rule. */

import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';

const BASE = ['game', 'collision', 'art'];
const MIDDLE = ['views', 'handheld', 'sound', 'progress', 'bots'];
const MAY_IMPORT = {
  scenes: [...MIDDLE, ...BASE, 'phaser'],
  views: [...BASE, 'phaser'],
  handheld: BASE,
  sound: BASE,
  progress: BASE,
  bots: BASE,
  game: ['collision'],
  collision: [],
  art: [],
  tools: [...BASE, 'bots'],
};

/** The names of those `sources` (name, folder, text) that the linter refuses. */
function refused(sources) {
  const root = mkdtempSync(join(tmpdir(), 'near-miss-lint-'));
  for (const file of ['biome.json', 'integers.grit', '.gitignore']) copyFileSync(file, join(root, file));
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

test('imports point only down the list of folders', () => {
  const folders = Object.keys(MAY_IMPORT);
  const paths = { phaser: 'phaser', main: '../main.ts' };
  const pairs = folders.flatMap((from) =>
    [...folders, ...Object.keys(paths)].filter((to) => to !== from).map((to) => [from, to]),
  );
  const sources = pairs.map(([from, to]) => {
    return [
      [from, to],
      from,
      `import { a } from '${paths[to] ?? `../${to}/index.ts`}';\nexport const b = a;\n`,
    ];
  });
  expect(refused(sources)).toEqual(pairs.filter(([from, to]) => !MAY_IMPORT[from].includes(to)));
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
