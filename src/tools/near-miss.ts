#!/usr/bin/env node
/** The `near-miss` command: reads its arguments, and then serves the game or verifies replays. */

import { parseArgs } from 'node:util';
import { serve } from './serve.ts';
import { linesOf, verify } from './verify.ts';

const HELP = { type: 'boolean', short: 'h' } as const;
const SERVE_FLAGS = {
  port: { type: 'string', default: '8240' },
  host: { type: 'string', default: 'localhost' },
  help: HELP,
} as const;
const VERIFY_FLAGS = { json: { type: 'boolean' }, help: HELP } as const;

const USAGE = `Usage: near-miss [--port N] [--host H]
       near-miss verify [--json] LINK

Serves the game Near Miss and prints its address.

  --port N    the port, or 0 for any free one (default ${SERVE_FLAGS.port.default})
  --host H    the address to listen on (default ${SERVE_FLAGS.host.default}); 0.0.0.0 lets other devices in
  -h, --help  show this text

verify plays a replay, and prints its stage, course, rules and score. It exits
with 0 if the score is true, 1 if a replay is refused and 2 for bad usage.

  LINK        a #replay= link in quotes, a bare replay, or - to read one from each line of input
  --json      print a line of JSON for each replay`;

/** What the arguments ask for. It returns the exit status, unless it goes on serving. */
type Command = () => Promise<number | undefined>;

async function help(): Promise<number> {
  console.log(USAGE);
  return 0;
}

function readServe(args: string[]): Command {
  const { port, host, help: wantsHelp } = parseArgs({ args, options: SERVE_FLAGS }).values;
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new RangeError(`--port must be an integer from 0 to 65535, not "${port}"`);
  }
  // Node would take an empty host to mean every network.
  if (!host.trim()) throw new RangeError('--host must not be empty');
  if (wantsHelp) return help;
  return async () => void console.log(`Near Miss is at ${await serve(Number(port), host)} (Ctrl+C stops it)`);
}

function readVerify(args: string[]): Command {
  const { values, positionals } = parseArgs({ args, options: VERIFY_FLAGS, allowPositionals: true });
  if (values.help) return help;
  const [, link = '', ...more] = positionals;
  if (!link.trim()) throw new RangeError('verify needs a link in quotes, a replay, or -');
  if (more.length > 0)
    throw new RangeError('verify takes one link, in quotes; for several, give - and a line each');
  return async () => {
    const { verified, refused } = await verify(
      link === '-' ? linesOf(process.stdin) : [{ text: link }],
      values,
    );
    if (verified + refused === 0) badUsage('the input holds no replay');
    return refused > 0 ? 1 : 0;
  };
}

function badUsage(message: string): never {
  console.error(`near-miss: ${message}\nSee near-miss --help.`);
  process.exit(2);
}

function readCommand(args: string[]): Command {
  try {
    return args.find((arg) => arg !== '--json') === 'verify' ? readVerify(args) : readServe(args);
  } catch (error) {
    return badUsage((error as Error).message);
  }
}

// A reader such as `head` may leave early. The exit status must still speak for every replay.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  process.exitCode = await readCommand(process.argv.slice(2))();
} catch (error) {
  console.error(`near-miss: ${(error as Error).message}`);
  process.exit(1);
}
