/** Where all sound meets: a volume for effects, one for music, and a limiter that nothing can overdrive. */

import { createSynth, type Synth } from './synth.ts';

export interface Mixer {
  readonly context: BaseAudioContext;
  readonly synth: Synth;
  readonly effects: GainNode;
  readonly music: GainNode;
  /** Dips the music for this many seconds, so that an effect stands alone. */
  duck(seconds: number): void;
}

/** Each channel's gain at volume 10. Music lies under the effects, which carry information. */
const FULL_GAIN = { effects: 1, music: 0.58 } as const;
/** The limiter is straight up to `knee`, then bends towards `ceiling`, for inputs up to `range`. */
const LIMITER = { knee: 0.7, ceiling: 0.98, range: 4 } as const;
/** The time constant of a fade, in seconds. */
const FADE = 0.01;
/** The music's gain while it is ducked, and the time constant of its return. */
const DUCK = { gain: 0.15, recovery: 0.12 } as const;

/** Both channels start silent. */
export function createMixer(context: BaseAudioContext): Mixer {
  const { knee, ceiling, range } = LIMITER;
  const curve = Float32Array.from({ length: 1025 }, (_, i) => {
    const input = (i / 512 - 1) * range;
    const excess = Math.abs(input) - knee;
    if (excess <= 0) return input;
    return Math.sign(input) * (knee + (ceiling - knee) * Math.tanh(excess / (ceiling - knee)));
  });
  const sum = new GainNode(context, { gain: 1 / range });
  sum.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
  const ducked = addGain(sum, 1);
  return {
    context,
    synth: createSynth(context),
    effects: addGain(sum, 0),
    music: addGain(ducked, 0),
    duck(seconds) {
      ducked.gain.cancelScheduledValues(context.currentTime);
      fade(ducked, DUCK.gain);
      ducked.gain.setTargetAtTime(1, context.currentTime + seconds, DUCK.recovery);
    },
  };
}

/** A new gain node that feeds `output`. */
export function addGain(output: AudioNode, gain: number): GainNode {
  const node = new GainNode(output.context, { gain });
  node.connect(output);
  return node;
}

/** Volumes run from 0 to 10, on a curve that makes the steps sound about even. */
export function setVolume(mixer: Mixer, channel: 'effects' | 'music', volume: number): void {
  fade(mixer[channel], FULL_GAIN[channel] * (volume / 10) ** 1.5);
}

/** Moves to `gain` at once, but without a click. */
export function fade(node: GainNode, gain: number): void {
  node.gain.setTargetAtTime(gain, node.context.currentTime, FADE);
}
