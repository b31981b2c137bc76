/** The examples in docs/collision.md. The comment after each `console.log` is what it must print. */

import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { format } from 'node:util';
import { afterAll, expect, test, vi } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'near-miss-manual-'));
afterAll(() => rmSync(folder, { recursive: true }));

const blocks = readFileSync('docs/collision.md', 'utf8').matchAll(/^```ts\n(.*?)^```/gms);
const examples = [...blocks].map(([, code], i) => {
  const file = join(folder, `example-${i}.mts`);
  writeFileSync(
    file,
    code.replace("'near-miss/collision'", JSON.stringify(resolve('src/collision/index.ts'))),
  );
  return { file, prints: [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line) };
});

test('the opening example and the four longer ones are clean under strict TypeScript', () => {
  const flags = '--noEmit --strict --noUncheckedIndexedAccess --allowImportingTsExtensions --module nodenext';
  const { status, stdout } = spawnSync(
    resolve('node_modules/.bin/tsc'),
    [...flags.split(' '), ...examples.map(({ file }) => file)],
    { cwd: folder, encoding: 'utf8' },
  );
  expect([examples.length, stdout, status]).toEqual([5, '', 0]);
});

test.each(examples)('example %# prints $prints', async ({ file, prints }) => {
  const printed = [];
  const log = vi.spyOn(console, 'log').mockImplementation((...values) => printed.push(format(...values)));
  await import(file).finally(() => log.mockRestore());
  expect(printed).toEqual(prints);
  expect(printed.length).toBeGreaterThan(0);
});
