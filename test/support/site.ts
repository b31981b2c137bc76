/** A static host for a built site, like the ones that `dist/` is put on. */

import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/**
 * Serves the directory `root` under the path `folder`, on a free port. Outside that path it has only
 * `others`, which gives a type and a text for each path. Every answer carries `headers`.
 */
export async function hostSite(root, folder = '/', others = {}, headers = {}) {
  const hostOf = (directory) => sirv(directory, { dev: true, etag: true, gzip: true });
  let sendFile = hostOf(root);
  const strays = [];
  const server = createServer((request, response) => {
    response.setHeaders(new Map(Object.entries(headers)));
    const other = others[request.url];
    if (other) return response.setHeader('Content-Type', other.type).end(other.text);
    if (!request.url.startsWith(folder)) {
      strays.push(request.url);
      return response.writeHead(404).end();
    }
    request.url = request.url.slice(folder.length - 1);
    sendFile(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${folder}`,
    /** What was asked for outside the folder. */
    strays,
    /** Replaces the site with another build. */
    deploy(directory) {
      sendFile = hostOf(directory);
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
