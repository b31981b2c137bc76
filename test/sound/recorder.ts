/** A stand-in for the mixer, with a clock to set, which lists what is played on it. */

import { vi } from 'vitest';

class Gain {
  silenced = false;
  gain = {
    setTargetAtTime: (target) => {
      this.silenced = target === 0;
    },
  };
  constructor(readonly context) {}
  connect() {}
  disconnect() {}
}

export function createRecorder() {
  vi.stubGlobal('GainNode', Gain);
  const played = [];
  const play = (tones, output, at, rise = 0) => played.push({ tones, output, at, rise });
  return { played, context: { currentTime: 0 }, synth: { play } };
}
