/** A stand-in for the mixer, with a clock to set, which lists what is played on it. */

import { vi } from 'vitest';

class Gain {
  faded = false;
  next = undefined;
  gain = {
    setTargetAtTime: (target) => {
      this.faded = target === 0;
    },
  };
  constructor(readonly context) {}
  get silenced() {
    return this.faded || Boolean(this.next?.silenced);
  }
  connect(next) {
    this.next = next;
  }
  disconnect() {}
}

export function createRecorder() {
  vi.stubGlobal('GainNode', Gain);
  const played = [];
  const play = (tones, output, at, rise = 0) => played.push({ tones, output, at, rise });
  const context = { currentTime: 0 };
  return { played, context, synth: { play }, music: new Gain(context), duck: vi.fn() };
}
