/**
 * Owns the audio context. It opens one only after the first touch or key, suspends it while the tab is
 * hidden, and resumes it after an interruption. Where Web Audio is missing or refuses, there is no mixer.
 */

import { createMixer, type Mixer } from './mixer.ts';

/** Browsers disagree on which of these allows sound, so each is a new try. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'keydown', 'gamepadconnected'];
/** Milliseconds for which a new context takes sound before it runs, so that the first press is heard. */
const STARTING = 250;
/** Milliseconds that a hidden tab has to fade out before its context is suspended. */
const FADE_OUT = 200;
/** Milliseconds for which a running context's clock may stand still. Wireless headphones are slow to start. */
const STALL = 1000;

/** A refusal costs only the sound, and the next press tries again. */
function playOnInSilence(): void {}

export interface AudioOutput {
  /** The mixer, while the context runs. Sounds given to a stopped one would all play at once when it resumes. */
  mixer(): Mixer | undefined;
  /** Tries to start sound, if the player has touched anything yet. */
  wake(): void;
  /**
   * Call it on a timer. iOS can leave a context "running" with its clock standing still (WebKit bug 263627),
   * and only suspending and resuming it starts the clock again.
   */
  checkClock(): void;
}

/** `onChange` is called when sound may have started or stopped. */
export function createAudioOutput(onChange: () => void): AudioOutput {
  let device: { context: AudioContext; mixer: Mixer } | undefined;
  let touched = false;
  let openedAt = Number.NEGATIVE_INFINITY;
  /** The audio clock as last seen, since when it has read that, and whether that has been too long. */
  let clock = { time: 0, since: 0, stalled: false };

  function open(): void {
    const context = new AudioContext();
    device = { context, mixer: createMixer(context) };
    openedAt = performance.now();
    clock = { time: 0, since: openedAt, stalled: false };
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

  function checkClock(): void {
    if (!device) return;
    const { context } = device;
    const now = performance.now();
    if (context.currentTime !== clock.time) clock = { time: context.currentTime, since: now, stalled: false };
    else if (context.state !== 'running' || document.hidden) clock.since = now;
    else if (now - clock.since > STALL) {
      clock = { ...clock, since: now, stalled: true };
      context.suspend().then(wake, playOnInSilence);
    }
  }

  function onGesture(): void {
    touched = true;
    wake();
  }

  function suspendIfHidden(): void {
    if (document.hidden && device?.context.state === 'running')
      device.context.suspend().catch(playOnInSilence);
  }

  // Capturing, so that sound is up before the game handles the same press.
  for (const type of GESTURES) window.addEventListener(type, onGesture, { capture: true, passive: true });
  for (const type of ['focus', 'pageshow']) window.addEventListener(type, wake);
  document.addEventListener('visibilitychange', () => {
    wake();
    setTimeout(suspendIfHidden, FADE_OUT);
  });

  return {
    mixer() {
      const awake = device?.context.state === 'running' || performance.now() - openedAt < STARTING;
      return awake && !clock.stalled && !document.hidden ? device?.mixer : undefined;
    },
    wake,
    checkClock,
  };
}
