/** Starts and stops the servers that tests run as a user would. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { stripVTControlCharacters } from 'node:util';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a program in a process group of its own, so that `stop` also ends what it starts. */
export function startProgram(command, args, options = {}) {
  const child = spawn(command, args, { ...options, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const ended = once(child, 'exit');
  const kill = () => child.exitCode === null && child.signalCode === null && process.kill(-child.pid);
  // An interrupted test never gets to `stop`.
  process.once('exit', kill);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      output += stripVTControlCharacters(String(text));
    });
  }
  return {
    pid: child.pid,
    /** The first address that the program prints. */
    async address() {
      for (;;) {
        const found = output.match(/(http:\/\/\S+)\s/);
        if (found) return found[1];
        if (child.exitCode !== null) throw new Error(`${command} ended without an address:\n${output}`);
        await Promise.race([once(child.stdout, 'data'), ended]);
      }
    },
    async stop() {
      process.off('exit', kill);
      kill();
      await ended;
    },
  };
}
