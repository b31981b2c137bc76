#!/usr/bin/env node
/** The `near-miss` command: reads its arguments, and then serves the game, verifies replays or ranks them. */

import { parseArgs } from 'node:util';
import { announcement } from './addresses.ts';
import { BadInput } from './read-text.ts';
import { serve } from './serve.ts';
import { standings } from './standings.ts';
import { verify } from './verify.ts';

const HELP = { type: 'boolean', short: 'h' } as const;
const SERVE_FLAGS = {
  port: { type: 'string', default: '8240' },
  host: { type: 'string', default: 'localhost' },
  help: HELP,
} as const;
const REPLAY_FLAGS = { json: { type: 'boolean' }, help: HELP } as const;

const USAGE = `Usage: near-miss [--port N] [--host H]
       near-miss verify [--json] LINK
       near-miss standings [--json] FILE...

Serves the game Near Miss and prints its address.

  --port N    the port, or 0 for any free one (default ${SERVE_FLAGS.port.default})
  --host H    the address to listen on (default ${SERVE_FLAGS.host.default})
  --host      lets other devices in, as 0.0.0.0 does, and prints a QR code for a phone
  -h, --help  show this text

verify plays each run in a link, and prints its stage, course, rules and score.

  LINK        a #replay= link in quotes, a bare replay, or - to read them from the lines of input
  --json      print a line of JSON for each run

standings plays every run in a chat, and prints each course's board.

  FILE        a chat's export as text, JSON, HTML or CSV, or - to read input
  --json      print a line of JSON for each course

Both exit with 0 if every score is true, 1 if a run is refused and 2 for bad usage.`;

/** What the arguments ask for. It returns the exit status, unless it goes on serving. */
type Command = () => Promise<number | undefined>;

async function help(): Promise<number> {
  console.log(USAGE);
  return 0;
}

function readServe(given: string[]): Command {
  // `parseArgs` has no flag whose value may be left out.
  const args = given.map((arg, i) =>
    arg === '--host' && (given[i + 1] ?? '-').startsWith('-') ? '--host=0.0.0.0' : arg,
  );
  const { port, host, help: wantsHelp } = parseArgs({ args, options: SERVE_FLAGS }).values;
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new RangeError(`--port must be an integer from 0 to 65535, not "${port}"`);
  }
  // Node would take an empty host to mean every network.
  if (!host.trim()) throw new RangeError('--host must not be empty');
  if (wantsHelp) return help;
  return async () => void console.log(announcement(host, await serve(Number(port), host)));
}

function readVerify(args: string[]): Command {
  const { values, positionals } = parseArgs({ args, options: REPLAY_FLAGS, allowPositionals: true });
  if (values.help) return help;
  const [, link = '', ...more] = positionals;
  if (!link.trim()) throw new RangeError('verify needs a link in quotes, a replay, or -');
  if (more.length > 0)
    throw new RangeError('verify takes one link, in quotes; for several, give - and a line each');
  return async () => ((await verify(link, values)) > 0 ? 1 : 0);
}

function readStandings(args: string[]): Command {
  const { values, positionals } = parseArgs({ args, options: REPLAY_FLAGS, allowPositionals: true });
  if (values.help) return help;
  const files = new Set(positionals.slice(1));
  if (files.size === 0) throw new RangeError('standings needs a file, or -');
  return async () => ((await standings([...files], values)) > 0 ? 1 : 0);
}

function badUsage(message: string): never {
  console.error(`near-miss: ${message}\nSee near-miss --help.`);
  process.exit(2);
}

function readCommand(args: string[]): Command {
  try {
    const name = args.find((arg) => arg !== '--json');
    if (name === 'verify') return readVerify(args);
    return name === 'standings' ? readStandings(args) : readServe(args);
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
  if (error instanceof BadInput) badUsage(error.message);
  console.error(`near-miss: ${(error as Error).message}`);
  process.exit(1);
}
