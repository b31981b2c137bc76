/** What the built site weighs, and what it may weigh. */

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** Gzipped kB (of 1,000 bytes) for all script, HTML and CSS, the service worker included. */
export const BUDGET_KB = 250;

/** Names that survive minifying in Phaser's Arcade and Matter physics. */
const PHYSICS = ['overlapBias', 'frictionAir'];

/** The paths of all script, HTML and CSS under `root`. */
export function codeFiles(root) {
  const names = readdirSync(root, { recursive: true }).filter((name) => /\.(js|html|css)$/.test(name));
  return names.map((name) => join(root, name));
}

export function gzippedKb(files) {
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1000;
}

/** One sentence for each way in which `files` break the budget. */
export function faultsOf(files) {
  const size = gzippedKb(files);
  const withPhysics = files.filter((file) => PHYSICS.some((name) => readFileSync(file).includes(name)));
  return [
    ...(size > BUDGET_KB ? [`${size.toFixed(1)} kB is over the budget of ${BUDGET_KB} kB.`] : []),
    ...withPhysics.map((file) => `${file} holds a physics engine.`),
  ];
}
