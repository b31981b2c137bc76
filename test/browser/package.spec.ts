/** Installs the package outside the checkout, as its users do. It needs git and the npm registry. */

import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { decodeReplay } from '../../src/replay/index.ts';
import { startProgram } from '../support/programs.ts';
import { storedReplays } from '../support/stored-replays.ts';

// Without what `npm run` adds, which points back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
);
const runIn = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: 'utf8' });

let scratch;
let repository;

test.describe.configure({ timeout: 600_000 });

test.beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), 'near-miss-package-'));
  repository = join(scratch, 'repository');
  const listed = runIn('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of listed.split('\0').filter(existsSync)) cpSync(file, join(repository, file));
  const git = (...args) => runIn(repository, 'git', '-c', 'user.name=test', '-c', 'user.email=', ...args);
  git('init', '--quiet');
  git('add', '.');
  git('commit', '--quiet', '--no-gpg-sign', '--message', 'The working tree');
});

test.afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const USE = `import { circle, circlesOverlap } from 'near-miss/collision';
console.log([10, 11].map((x) => circlesOverlap(circle(0, 0, 5), circle(x, 0, 5))).join());
`;
const MISUSE = `// @ts-expect-error Without types this line would compile.
circlesOverlap(circle(0, 0, 5), { x: 0, y: 0 });
`;

/** Only `createWorld` has these words, and the game does not call it. */
const WORLD_ERROR = 'this world added';

/** What a user's bundler keeps of the library for one export. */
async function bundleOf(project, name) {
  const entry = join(project, `${name}.js`);
  writeFileSync(entry, `export { ${name} } from 'near-miss/collision';`);
  const lib = { entry, formats: ['es'] };
  const [{ output }] = await build({
    root: project,
    configFile: false,
    logLevel: 'warn',
    build: { write: false, lib, rolldownOptions: { output: { minify: true } } },
  });
  return output[0].code;
}

async function expectWorkingInstall(name, source, page) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{"type": "module"}');
  runIn(project, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source);

  const { packages } = JSON.parse(readFileSync(join(project, 'package-lock.json'), 'utf8'));
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const needed = [
    'near-miss',
    ...Object.keys({ ...dependencies, ...packages['node_modules/sirv'].dependencies }),
  ];
  expect(Object.keys(packages).sort()).toEqual(['', ...needed.map((each) => `node_modules/${each}`)].sort());

  writeFileSync(join(project, 'use.js'), USE);
  expect(runIn(project, process.execPath, 'use.js')).toBe('true,false\n');
  writeFileSync(join(project, 'use.ts'), USE + MISUSE);
  runIn(project, resolve('node_modules/.bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext', 'use.ts');

  const installed = join(project, 'node_modules/near-miss');
  const links = [
    ...readFileSync(join(installed, 'README.md'), 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g),
  ];
  expect(links.length).toBeGreaterThan(0);
  expect(links.map(([, path]) => path).filter((path) => !existsSync(join(installed, path)))).toEqual([]);

  expect((await bundleOf(project, 'circlesOverlap')).length).toBeLessThan(300);
  expect(await bundleOf(project, 'createWorld')).toContain(WORLD_ERROR);
  const assets = join(installed, 'dist/assets');
  const game = readdirSync(assets).map((file) => readFileSync(join(assets, file), 'utf8'));
  expect(game.filter((code) => code.includes(WORLD_ERROR))).toHaveLength(0);

  const command = join(project, 'node_modules/.bin/near-miss');
  const [replay] = storedReplays('ridge');
  const verdict = JSON.parse(runIn(scratch, command, 'verify', '--json', replay));
  expect(verdict).toMatchObject({ ok: true, stage: 'ridge', score: decodeReplay(replay).score });
  writeFileSync(join(project, 'chat.txt'), `Beat this: #replay=${replay}`);
  const { runs } = JSON.parse(runIn(project, command, 'standings', '--json', 'chat.txt'));
  expect(runs).toMatchObject([{ score: verdict.score, cleared: true }]);

  const server = startProgram(command, ['--port', '0'], { cwd: scratch });
  try {
    await page.goto(await server.address());
    await page.waitForFunction(() => window.nearMiss?.screen === 'title');
  } finally {
    await server.stop();
  }
}

test('installed from npm pack, the command serves the game, verifies and ranks, and the library imports with types', async ({
  page,
}) => {
  runIn(repository, 'npm', 'ci', '--no-audit', '--no-fund', '--prefer-offline', '--ignore-scripts');
  const tarball = runIn(repository, 'npm', 'pack', '--silent').trim().split('\n').at(-1);
  await expectWorkingInstall('from-pack', join(repository, tarball), page);
});

test('installed from a git URL, it builds itself and does the same', async ({ page }) => {
  await expectWorkingInstall('from-git', `git+${pathToFileURL(repository)}`, page);
});
