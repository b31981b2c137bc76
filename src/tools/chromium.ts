/** Finds the Chromium that browser tests, benchmarks and screenshots drive. */

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The program named by the environment variable `setting`, or else the first of `names` on PATH. */
export function findProgram(setting: string, names: readonly string[]): string {
  const chosen = process.env[setting];
  if (chosen) {
    if (existsSync(chosen)) return chosen;
    throw new Error(`${setting} is set to "${chosen}", but there is no such file.`);
  }
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (found) return found;
  throw new Error(`Found no ${names.join(' or ')} on PATH. Install it, or set ${setting} to its path.`);
}

/** Launch options for Playwright. The flags keep Chromium from calling home. */
export function chromiumOptions(...more: string[]): { executablePath: string; args: string[] } {
  return {
    executablePath: findProgram('CHROMIUM_PATH', ['chromium', 'chromium-browser', 'google-chrome']),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      ...more,
    ],
  };
}
