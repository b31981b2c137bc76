/** Says on the page why the game cannot run. A script that never arrives is caught in boot.ts. */

import { part } from './parts.ts';

export function showFailure(cause: unknown): void {
  part('cause').textContent = cause instanceof Error ? cause.message || cause.name : String(cause);
  part('failure').dataset.reason = 'error';
  part('failure').hidden = false;
}

/**
 * Shows an error that stops the game's frames, which would otherwise leave a frozen picture.
 * One that the game survives is not the player's concern. Returns the function to call on each frame.
 */
export function watchFrames(): () => void {
  let frames = 0;
  window.addEventListener('error', async ({ error, message }) => {
    const before = frames;
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    if (frames === before) showFailure(error ?? message);
  });
  return () => {
    // Any error until now was blamed on the game, even one from a script that the browser put in.
    if (frames++ === 0) part('failure').hidden = true;
  };
}
