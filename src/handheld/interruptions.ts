/** The moments at which a player can no longer see the game or reach its buttons. */

import { inOverlay } from './overlay.ts';

/** Calls `interrupt` on blur, a hidden tab, leaving the page or full screen, and rotation: for some, more than once. */
export function watchInterruptions(interrupt: () => void): void {
  window.addEventListener('blur', interrupt);
  window.addEventListener('pagehide', interrupt);
  document.addEventListener('visibilitychange', () => {
    if (document.visibilityState === 'hidden') interrupt();
  });
  // The browser keeps for itself the Escape that leaves full screen, though the player meant to pause.
  document.addEventListener('fullscreenchange', () => {
    if (!document.fullscreenElement) interrupt();
  });
  // The first hears a half turn too. The second hears a window change shape, and is all that old Safari has.
  screen.orientation?.addEventListener('change', interrupt);
  matchMedia('(orientation: portrait)').addEventListener('change', () => {
    // An on-screen keyboard may leave the page wider than it is tall.
    if (!inOverlay(document.activeElement)) interrupt();
  });
}
