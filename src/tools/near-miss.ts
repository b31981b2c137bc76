#!/usr/bin/env node
/** The `near-miss` command, which serves the built game. */

import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const SITE = fileURLToPath(new URL('../../dist', import.meta.url));

const FLAGS = {
  port: { type: 'string', default: '8240' },
  host: { type: 'string', default: 'localhost' },
  help: { type: 'boolean', short: 'h' },
} as const;

const USAGE = `Usage: near-miss [--port N] [--host H]

Serves the game Near Miss and prints its address.

  --port N    the port, or 0 for any free one (default ${FLAGS.port.default})
  --host H    the address to listen on (default ${FLAGS.host.default}); 0.0.0.0 lets other devices in
  -h, --help  show this text`;

function fail(message: string, status = 1): never {
  console.error(`near-miss: ${message}`);
  process.exit(status);
}

function readFlags(): { port: number; host: string; help: boolean } {
  try {
    const { port, host, help = false } = parseArgs({ options: FLAGS }).values;
    if (!/^\d+$/.test(port) || Number(port) > 65535) {
      throw new RangeError(`--port must be an integer from 0 to 65535, not "${port}"`);
    }
    // Node would take an empty host to mean every network.
    if (!host.trim()) throw new RangeError('--host must not be empty');
    return { port: Number(port), host, help };
  } catch (error) {
    return fail(`${(error as Error).message}\nSee near-miss --help.`, 2);
  }
}

function explain({ code, message }: NodeJS.ErrnoException, port: number, host: string): string {
  if (code === 'EADDRINUSE') return `port ${port} is already in use. Choose another with --port.`;
  if (code === 'EACCES') return `you may not listen on port ${port}. Choose another with --port.`;
  return `cannot listen on "${host}" (${message}). --host must be a name or an address of this machine.`;
}

function serve(port: number, host: string): void {
  if (!existsSync(join(SITE, 'index.html'))) fail(`there is no game in ${SITE}. Run "npm run build".`);
  // `dev` reads the disk on each request, so an upgrade shows without a restart.
  const sendFile = sirv(SITE, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // No file is large enough to need ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    sendFile(request, response);
  });
  server.on('error', (error) => fail(explain(error, port, host)));
  server.listen(port, host, () => {
    const address = `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`;
    console.log(`Near Miss is at ${address} (Ctrl+C stops it)`);
  });
}

const { port, host, help } = readFlags();
if (help) console.log(USAGE);
else serve(port, host);
