/** Bundles test code for a browser, apart from the game's own build. */

import { build } from 'vite';

/** The module `entry` as one classic script, which puts its exports on the global `name`. */
export async function bundle(entry, name) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, lib: { entry, name, formats: ['iife'] } },
  });
  return `${output[0].code};globalThis.${name}=${name};`;
}
