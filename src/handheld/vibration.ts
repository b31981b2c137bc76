/** The motor: a phone's, or that of the gamepad in the player's hands. */

export function createMotor(): (milliseconds: number, pad?: Gamepad) => void {
  let busyUntil = 0;
  return (milliseconds, pad) => {
    // A new pulse replaces the last one, and a button's tick must not cut a crash short.
    const end = performance.now() + milliseconds;
    if (end < busyUntil) return;
    busyUntil = end;
    if (pad) {
      const pulse = { duration: milliseconds, strongMagnitude: 0.6, weakMagnitude: 0.6 };
      pad.vibrationActuator?.playEffect('dual-rumble', pulse).catch(() => {});
    } else if (navigator.userActivation?.hasBeenActive !== false) {
      // Before the first tap, Chromium refuses and logs an error.
      navigator.vibrate?.(milliseconds);
    }
  };
}
