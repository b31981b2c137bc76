import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, afterEach, expect, test } from 'vitest';
import { courseId, createRun, step, TRIALS } from '../../src/game/index.ts';
import { decodeReplay, encodeReplay, encodeRuns } from '../../src/replay/index.ts';
import { freePort, startProgram } from '../support/programs.ts';

// The command is compiled as for the package, with a small site beside it.
const scratch = mkdtempSync(join(tmpdir(), 'near-miss-command-'));
execFileSync('node_modules/.bin/tsc', [
  '-p',
  'tsconfig.lib.json',
  '--noCheck',
  '--outDir',
  join(scratch, 'lib'),
]);
symlinkSync(resolve('node_modules'), join(scratch, 'node_modules'));
mkdirSync(join(scratch, 'dist'));
const FILES = {
  'package.json': '{"type": "module"}',
  'private.txt': 'not the game',
  'dist/index.html': 'the game',
  'dist/large.js': Buffer.alloc(8_000_000),
};
for (const [file, contents] of Object.entries(FILES)) writeFileSync(join(scratch, file), contents);

const command = [join(scratch, 'lib/tools/near-miss.js')];
const run = (args, input) => spawnSync(process.execPath, args, { input, encoding: 'utf8', timeout: 60_000 });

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

test('--host needs no value', async () => {
  const port = await freePort();
  await serve('--host', '--port', String(port));
  expect(await (await fetch(`http://127.0.0.1:${port}/`)).text()).toBe('the game');
});

test.runIf(existsSync('/proc/self/fd'))('a cancelled download leaves no file open', async () => {
  const { port } = new URL(await serve('--port', '0', '--host', '127.0.0.1'));
  const openFiles = () => readdirSync(`/proc/${server.pid}/fd`).length;
  const before = openFiles();
  for (let i = 0; i < 20; i++) {
    const socket = connect(port, '127.0.0.1');
    // The second request is queued behind the first.
    socket.write('GET /large.js HTTP/1.1\r\nHost: localhost\r\n\r\n'.repeat(2));
    await once(socket, 'readable');
    socket.destroy();
  }
  await expect.poll(openFiles, { timeout: 10_000 }).toBeLessThanOrEqual(before);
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
  [['verify'], 'needs a link'],
  [['verify', 'one', 'two'], 'one link'],
  [['verify', '--port', '80', 'x'], '--port'],
  [['verify', '-'], 'no replay'],
  [['standings'], 'needs a file'],
  [['standings', '-'], 'no replay in the input'],
  [['standings', 'missing.txt'], 'cannot read missing.txt'],
])('%j is refused with its cause', (flags, cause) => {
  const { status, stderr } = run([...command, ...flags]);
  expect(status).toBe(2);
  expect(stderr).toContain(cause);
  expect(stderr).toMatch(/^near-miss: .*\nSee near-miss --help\.\n$/);
});

test('without a build it says how to make one', () => {
  cpSync(join(scratch, 'lib'), join(scratch, 'unbuilt/lib'), { recursive: true });
  const { status, stderr } = run([join(scratch, 'unbuilt/lib/tools/near-miss.js')]);
  expect(status).toBe(1);
  expect(stderr).toContain('npm run build');
});

/** A run with no button held. */
function idle(options, steps = 600) {
  const played = createRun(options);
  const buttons = new Uint8Array(steps);
  for (const mask of buttons) step(played, mask);
  return { options, buttons, score: played.score };
}

const TRUE = idle({ stage: 'comets', mode: 'arcade', seed: 42 });
const TEXT = encodeReplay(TRUE);

test.each([TEXT, `Beat this (https://example.org/miss/#replay=${TEXT}).`])('verify proves %s', (link) => {
  expect(run([...command, 'verify', link])).toMatchObject({
    status: 0,
    stdout: `comets, arcade seed 42, rules 2: score ${TRUE.score} in 10.0 s, not played to its end\n`,
    stderr: '',
  });
});

test('verify says which points a run from a checkpoint was given', () => {
  const from = { section: 2, score: 900_000, lives: 3 };
  const { stdout } = run([...command, 'verify', encodeReplay(idle({ ...TRUE.options, from }))]);
  expect(stdout).toContain('seed 42 from section 3 with 900000 points given');
});

test('verify names a refusal, and exits with 1', () => {
  expect(run([...command, 'verify', TEXT.slice(0, -1)])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^near-miss: The replay is cut short.*\n$/),
  });
});

const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-16LE': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(text, 'utf16le').swap16(),
};
const objectsIn = (stdout) => stdout.trim().split('\n').map(JSON.parse);

test.each(Object.keys(ENCODINGS))(
  'verify --json - answers each line of %s, and goes on past a refusal',
  (encoding) => {
    const lie = encodeReplay({ ...TRUE, score: TRUE.score + 1 });
    const lines = [
      '\ufeff# A comment',
      lie,
      '',
      'A'.repeat(1_000_000),
      'https://example.org/',
      `#replay=${TEXT}`,
    ];
    const { status, stdout } = run(
      [...command, 'verify', '--json', '-'],
      ENCODINGS[encoding](lines.join('\r\n')),
    );
    expect(status).toBe(1);
    expect(objectsIn(stdout)).toEqual([
      { ok: false, line: 2, reason: 'false-score', message: expect.stringContaining('false score') },
      { ok: false, line: 4, reason: 'too-long', message: expect.stringContaining('100,000') },
      { ok: false, line: 5, reason: 'cut-short', message: expect.stringContaining('#replay=') },
      {
        ok: true,
        line: 6,
        ...TRUE.options,
        rules: 2,
        score: TRUE.score,
        steps: 600,
        over: false,
        cleared: false,
      },
    ]);
  },
);

test('verify ends quietly, with the true status, when its reader has left', async () => {
  const child = spawn(process.execPath, [...command, 'verify', '-']);
  child.stdout.destroy();
  child.stdin.end(`${TEXT}\n`.repeat(3));
  const [[status], errors] = await Promise.all([once(child, 'close'), child.stderr.toArray()]);
  expect([status, errors.join('')]).toEqual([0, '']);
});

test('verify checks every replay, wherever it stands, and every run of each', () => {
  const lie = { ...TRUE, score: TRUE.score + 1 };
  const [LIE, MIXED] = [encodeReplay(lie), encodeRuns([TRUE, lie, TRUE])];
  const input = [
    `${TEXT}\r${LIE}`,
    `# A comment\r${LIE}`,
    `${TEXT} ${LIE}`,
    `#replay=${TEXT},${LIE}`,
    MIXED,
  ].join('\n');
  const { status, stdout } = run([...command, 'verify', '--json', '-'], input);
  expect(status).toBe(1);
  expect(
    objectsIn(stdout)
      .map(({ line, reason = 'ok' }) => `${line} ${reason}`)
      .join(),
  ).toBe('1 ok,2 false-score,4 false-score,5 ok,5 false-score,6 ok,6 false-score,7 ok,7 false-score,7 ok');
});

const ACE = decodeReplay(TRIALS[0].ace);
const CRASH = idle(ACE.options, 3600);

test('verify tells a finish from a crash, and gives names and speeds', () => {
  const link = encodeRuns([
    { ...ACE, name: 'Zoë', speed: 50 },
    { ...CRASH, name: '"%s"', speed: 100 },
  ]);
  expect(objectsIn(run([...command, 'verify', '--json', link]).stdout)).toMatchObject([
    { name: 'Zoë', score: ACE.score, speed: 50, over: true, cleared: true },
    { name: '"%s"', score: CRASH.score, speed: 100, over: true, cleared: false },
  ]);
  expect(run([...command, 'verify', link]).stdout).toMatch(
    /s, finished, at 50% speed, by "Zoë"\n.* s, crashed, by "\\"%s\\""\n$/,
  );
});

const POSTS = [
  encodeReplay({ ...CRASH, name: 'Ann' }),
  encodeRuns([
    { ...ACE, name: 'Bo', speed: 75 },
    { ...CRASH, name: 'Bo', speed: 100 },
    { ...ACE, name: 'Ann', speed: 100 },
  ]),
  // Ann's run again, with no name.
  TRIALS[0].ace,
  TEXT,
  encodeReplay(idle({ stage: 'ridge', mode: 'lesson' })),
];
const chatOf = (posts) =>
  posts.map((text) => `10:04 - Zoë: go on? https://example.org/#replay=${text}\nno!\n`).join('');

test('standings prints a table for each course, the same for any order of posts and files', () => {
  const crashed = String(CRASH.score).padStart(String(ACE.score).length);
  const printed = run([...command, 'standings', '-'], chatOf(POSTS));
  expect(printed).toMatchObject({ status: 0, stderr: expect.stringContaining('left out: 1') });
  expect(printed.stdout.split('\n')).toEqual([
    'comets, arcade seed 42, rules 2',
    `  1  (no name)     ${TRUE.score}  not played to its end`,
    '',
    `comets, trial ${TRIALS[0].id}, rules 2`,
    `  1  Ann           ${ACE.score}  finished`,
    `  2  Bo            ${crashed}  crashed`,
    '  slowed:',
    `  1  Bo            ${ACE.score}  finished, at 75% speed`,
    '',
    '',
  ]);
  const file = join(scratch, 'chat.txt');
  writeFileSync(file, ENCODINGS['UTF-16LE'](`\ufeff${chatOf(POSTS.slice(1).reverse())}`));
  expect(run([...command, 'standings', file, '-'], chatOf(POSTS.slice(0, 2))).stdout).toBe(printed.stdout);
});

test('standings --json gives the runs best first, and a refused one costs only itself', () => {
  const lying = encodeRuns([
    { ...ACE, name: 'Cy', score: ACE.score + 1 },
    { ...CRASH, name: 'Di' },
  ]);
  const { status, stdout, stderr } = run(
    [...command, 'standings', '--json', '-'],
    chatOf([lying, POSTS[1], TEXT.slice(0, -3)]),
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(/^near-miss: .*false score.*\nnear-miss: .*cut short.*\n$/);
  expect(objectsIn(stdout)).toMatchObject([
    {
      ...ACE.options,
      runs: [
        { place: 1, name: 'Ann', score: ACE.score, speed: 100, cleared: true },
        { place: 2, name: 'Bo', score: CRASH.score, speed: 100, cleared: false },
        { place: 2, name: 'Di', score: CRASH.score, cleared: false },
        { place: 1, name: 'Bo', score: ACE.score, speed: 75, cleared: true },
      ],
    },
  ]);
});

test('a made course has one table whatever its name, and is named without its document', () => {
  const { stage, course } = TRIALS[0];
  const on = (name) => ({ stage, mode: 'course', course: { ...course, name } });
  const posts = [
    encodeReplay({ ...ACE, options: on('Renamed'), name: 'Bo' }),
    encodeReplay({ ...ACE, options: on('Année'), name: 'Ann' }),
  ];
  const [table, ...others] = objectsIn(run([...command, 'standings', '--json', '-'], chatOf(posts)).stdout);
  expect([table.course, table.runs.length, others]).toEqual([{ id: courseId(course), name: 'Année' }, 2, []]);
  expect(run([...command, 'verify', posts[1]]).stdout).toMatch(
    /^comets, course "Année" .*, finished, by "Ann"/,
  );
});
