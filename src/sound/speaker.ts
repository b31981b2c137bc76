/**
 * Owns the audio context. It opens one only after the first touch or key, lets it sleep while the tab is
 * hidden, and wakes it after an interruption. Where Web Audio is missing or refuses, there is just no mixer.
 */

import { createMixer, type Mixer } from './mixer.ts';

/** Browsers disagree on which of these allows sound, so each is a new try. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'keydown', 'gamepadconnected'];
/** Milliseconds for which a new context takes sound before it runs, so that the first press is heard. */
const STARTING = 250;
/** Milliseconds that a hidden tab has to fade out before its context sleeps. */
const DROWSY = 200;

/** A refusal costs only the sound, and the next press tries again. */
function playOnInSilence(): void {}

export interface Speaker {
  /** The mixer, while sound can come out of it. A stopped clock would save sounds up for one burst. */
  mixer(): Mixer | undefined;
  /** Tries to start sound, if the player has touched anything yet. */
  wake(): void;
}

/** `onChange` is called when sound may have started or stopped. */
export function createSpeaker(onChange: () => void): Speaker {
  let device: { context: AudioContext; mixer: Mixer } | undefined;
  let touched = false;
  let openedAt = Number.NEGATIVE_INFINITY;

  function open(): void {
    const context = new AudioContext();
    device = { context, mixer: createMixer(context) };
    openedAt = performance.now();
    context.addEventListener('statechange', wake);
  }

  function wake(): void {
    // Escape and Shift are keys but not permission, and to try without it earns a console warning.
    const allowed = touched && navigator.userActivation?.hasBeenActive !== false;
    if (allowed && !document.hidden) {
      try {
        if (!device || device.context.state === 'closed') open();
        // Not only 'suspended': iOS has 'interrupted' too.
        if (device?.context.state !== 'running') device?.context.resume().catch(playOnInSilence);
      } catch {
        playOnInSilence();
      }
    }
    onChange();
  }

  function onGesture(): void {
    touched = true;
    wake();
  }

  function sleepIfHidden(): void {
    if (document.hidden && device?.context.state === 'running')
      device.context.suspend().catch(playOnInSilence);
  }

  // Capturing, so that sound is up before the game answers the same press.
  for (const type of GESTURES) window.addEventListener(type, onGesture, { capture: true, passive: true });
  for (const type of ['focus', 'pageshow']) window.addEventListener(type, wake);
  document.addEventListener('visibilitychange', () => {
    wake();
    setTimeout(sleepIfHidden, DROWSY);
  });

  return {
    mixer() {
      const awake = device?.context.state === 'running' || performance.now() - openedAt < STARTING;
      return awake && !document.hidden ? device?.mixer : undefined;
    },
    wake,
  };
}
