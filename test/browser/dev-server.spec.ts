/** `npm start`, run as a newcomer would. */

import { expect, test } from '../support/page.ts';
import { freePort, startProgram } from '../support/programs.ts';

test('npm start prints its address and serves a playable game at the port asked for', async ({ page }) => {
  const port = await freePort();
  const server = startProgram('npm', ['start', '--', '--port', String(port)]);
  try {
    const address = await server.address();
    expect(address).toBe(`http://localhost:${port}/`);
    await page.goto(`${address}?stage=comets`);
    await page.waitForFunction(() => window.nearMiss?.run?.steps > 10);
    expect((await page.request.get(`${address}icons/favicon.png`)).headers()['content-type']).toBe(
      'image/png',
    );
  } finally {
    await server.stop();
  }
});
