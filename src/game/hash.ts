/** A fingerprint of a run's whole state, to show that two runs are the same. */

/** 32-bit FNV-1a of the run as JSON. */
export function hashRun(run: object): number {
  const text = JSON.stringify(run);
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}
