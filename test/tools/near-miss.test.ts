import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, afterEach, expect, test } from 'vitest';
import { freePort, startProgram } from '../support/programs.ts';

const scratch = mkdtempSync(join(tmpdir(), 'near-miss-command-'));
symlinkSync(resolve('node_modules'), join(scratch, 'node_modules'));

/** Node's arguments for a copy of the command that has `files` around it. */
function commandAmong(name, files) {
  const root = join(scratch, name);
  for (const folder of ['lib/tools', 'dist']) mkdirSync(join(root, folder), { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(root, file), text);
  copyFileSync('src/tools/near-miss.ts', join(root, 'lib/tools/near-miss.mts'));
  return ['--import', 'tsx', join(root, 'lib/tools/near-miss.mts')];
}

const command = commandAmong('built', { 'dist/index.html': 'the game', 'private.txt': 'not the game' });
const run = (args) => spawnSync(process.execPath, args, { encoding: 'utf8', timeout: 60_000 });

let server;
function serve(...flags) {
  server = startProgram(process.execPath, [...command, ...flags]);
  return server.address();
}
afterEach(() => server?.stop());
afterAll(() => rmSync(scratch, { recursive: true }));

test('it serves the game on localhost, at the port asked for', async () => {
  const port = await freePort();
  const address = await serve('--port', String(port));
  expect(address).toBe(`http://localhost:${port}/`);
  const response = await fetch(`${address}?stage=ridge`);
  expect(await response.text()).toBe('the game');
  expect(response.headers.get('cache-control')).toBe('no-cache');
});

test('it serves only the site, and outlives a bad request', async () => {
  const address = await serve('--port', '0', '--host', '127.0.0.1');
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d+\/$/);
  for (const path of ['missing.js', '%2e%2e%2fprivate.txt', '%', '%00']) {
    expect((await fetch(address + path)).status, path).toBe(404);
  }
  const backwards = await fetch(address, { headers: { range: 'bytes=5-2' } });
  expect(await backwards.text()).toBe('the game');
});

test('a port in use is named', async () => {
  const { port } = new URL(await serve('--port', '0'));
  expect(run([...command, '--port', port])).toMatchObject({
    status: 1,
    stderr: `near-miss: port ${port} is already in use. Choose another with --port.\n`,
  });
});

test('--help lists the flags and serves nothing', () => {
  const { status, stdout } = run([...command, '--help']);
  expect(status).toBe(0);
  expect(stdout).toContain('Usage: near-miss [--port N] [--host H]');
});

test.each([
  [['--port', '80.5'], 'not "80.5"'],
  [['--port', '65536'], 'not "65536"'],
  [['--port'], '--port'],
  [['--host', ''], '--host must not be empty'],
  [['--prot', '80'], '--prot'],
  [['comets'], 'comets'],
])('%j is refused with its cause', (flags, cause) => {
  const { status, stderr } = run([...command, ...flags]);
  expect(status).toBe(2);
  expect(stderr).toContain(cause);
  expect(stderr).toMatch(/^near-miss: .*\nSee near-miss --help\.\n$/);
});

test('without a build it says how to make one', () => {
  const { status, stderr } = run(commandAmong('unbuilt', {}));
  expect(status).toBe(1);
  expect(stderr).toContain('npm run build');
});
