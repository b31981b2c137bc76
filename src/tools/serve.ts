/** Serves the built game, for the `near-miss` command. */

import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const SITE = fileURLToPath(new URL('../../dist', import.meta.url));

function explain({ code, message }: NodeJS.ErrnoException, port: number, host: string): string {
  if (code === 'EADDRINUSE') return `port ${port} is already in use. Choose another with --port.`;
  if (code === 'EACCES') return `you may not listen on port ${port}. Choose another with --port.`;
  return `cannot listen on "${host}" (${message}). --host must be a name or an address of this machine.`;
}

/** sirv pipes a file and forgets it, so a cancelled download would leave it open, and a failed read would throw. */
function lookAfterFile({ socket }: IncomingMessage, response: ServerResponse): void {
  response.on('pipe', (file) => {
    const close = (): void => void file.destroy();
    // The socket is asked, because a response that is queued behind another never hears that it closed.
    socket.setMaxListeners(0).once('close', close);
    file.on('close', () => socket.off('close', close));
    file.on('error', () => socket.destroy());
  });
}

/** Returns the address once it listens. Throws an error that says why it cannot. */
export async function serve(port: number, host: string): Promise<AddressInfo> {
  if (!existsSync(join(SITE, 'index.html')))
    throw new Error(`there is no game in ${SITE}. Run "npm run build".`);
  // `dev` reads the disk on each request, so an upgrade shows without a restart.
  const sendFile = sirv(SITE, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // No file is large enough to need ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    lookAfterFile(request, response);
    sendFile(request, response);
  });
  await once(server.listen(port, host), 'listening').catch((error) => {
    throw new Error(explain(error, port, host));
  });
  // A connection that cannot be accepted is no reason to stop serving.
  server.on('error', ({ message }) => console.error(`near-miss: ${message}`));
  return server.address() as AddressInfo;
}
