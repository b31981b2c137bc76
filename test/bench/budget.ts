/** What the built site weighs, and what it may weigh. */

import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** Gzipped kB, of 1,000 bytes. */
export const BUDGET_KB = { title: 210, titleGoal: 180, site: 400 };

/** Names that survive minifying in Phaser's Arcade and Matter physics. */
const PHYSICS = ['overlapBias', 'frictionAir'];

/** The paths of all files under `root`. */
export function siteFiles(root) {
  const paths = readdirSync(root, { recursive: true }).map((name) => join(root, name));
  return paths.filter((path) => statSync(path).isFile());
}

/** The page, and the script and CSS that it names. The parts that the script asks for later are not among them. */
export function titleFiles(root) {
  const page = join(root, 'index.html');
  const named = readFileSync(page, 'utf8').matchAll(/\b(?:src|href)="([^"]+\.(?:js|css))"/g);
  return [page, ...new Set([...named].map(([, name]) => join(root, name)))];
}

export function gzippedKb(files) {
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1000;
}

/** One sentence for each way in which the site at `root` breaks a budget. */
export function faultsOf(root) {
  const files = siteFiles(root);
  const [title, site] = [titleFiles(root), files].map(gzippedKb);
  const withPhysics = files.filter((file) => PHYSICS.some((name) => readFileSync(file).includes(name)));
  return [
    ...(title > BUDGET_KB.title ? [`The title is over its budget of ${BUDGET_KB.title} kB.`] : []),
    ...(site >= BUDGET_KB.site ? [`The site is not under its budget of ${BUDGET_KB.site} kB.`] : []),
    ...withPhysics.map((file) => `${file} holds a physics engine.`),
  ];
}
