/**
 * Firefox and WebKit as the system has them, behind one small interface:
 * `open(url)`, `evaluate(source)`, `keyDown(key)`, `keyUp(key)` and `close()`.
 */

import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findProgram } from '../../src/tools/chromium.ts';
import { freePort, startProgram } from './programs.ts';

async function launchFirefox() {
  const executablePath = findProgram('FIREFOX_PATH', ['firefox-esr', 'firefox']);
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 100_000 });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url, { timeout: 100_000 }),
    evaluate: (source) => page.evaluate(source),
    keyDown: (key) => page.keyboard.down(key),
    keyUp: (key) => page.keyboard.up(key),
    close: () => browser.close(),
  };
}

/** WebKitGTK has no headless mode, so it runs on a virtual display. It speaks plain WebDriver. */
async function launchWebKit() {
  const port = await freePort();
  const path = findProgram('WEBKIT_DRIVER_PATH', ['WebKitWebDriver']);
  const driver = startProgram(findProgram('XVFB_RUN_PATH', ['xvfb-run']), ['-a', path, `--port=${port}`]);

  async function call(method, route, body) {
    const response = await fetch(`http://127.0.0.1:${port}${route}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit answered ${route} with ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => call('GET', '/status')).toPass({ timeout: 60_000 });
    const session = `/session/${(await call('POST', '/session', { capabilities: {} })).sessionId}`;
    const key = (type) => (value) => {
      return call('POST', `${session}/actions`, {
        actions: [{ type: 'key', id: 'keys', actions: [{ type, value }] }],
      });
    };
    return {
      open: (url) => call('POST', `${session}/url`, { url }),
      evaluate: (source) =>
        call('POST', `${session}/execute/sync`, { script: 'return (0, eval)(arguments[0])', args: [source] }),
      keyDown: key('keyDown'),
      keyUp: key('keyUp'),
      close: () => call('DELETE', session).finally(driver.stop),
    };
  } catch (error) {
    await driver.stop();
    throw error;
  }
}

export const OTHER_BROWSERS = { Firefox: launchFirefox, WebKit: launchWebKit };
