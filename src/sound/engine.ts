/** The plane's engine: a buzz, chopped by the propeller, whose pitch and loudness follow the throttle. */

import type { Mixer } from './mixer.ts';
import { hertz } from './synth.ts';

/** Each pair is the value at power 0 and at power 100. */
const ENGINE = { pitch: [38, 52], gain: [0.07, 0.085], cutoff: [1000, 1800] } as const;
/** The propeller chops once in this many cycles of the buzz, by this share of its loudness. */
const CHOP = { cycles: 4, depth: 0.4 } as const;
/** Time constants, in seconds. */
const GLIDE = { throttle: 0.09, stop: 0.02 } as const;

export interface Engine {
  /** From 0 to 100. */
  setPower(power: number): void;
  /** Fades out and frees its nodes. */
  stop(): void;
}

export function startEngine({ context, synth, effects }: Mixer, power: number): Engine {
  const between = ([low, high]: readonly [number, number]): number => low + ((high - low) * power) / 100;
  const [buzz, propeller] = [synth.oscillator('saw'), synth.oscillator('round')];
  const muffler = new BiquadFilterNode(context);
  const chopped = new GainNode(context);
  const output = new GainNode(context, { gain: 0 });
  propeller.connect(new GainNode(context, { gain: CHOP.depth })).connect(chopped.gain);
  buzz.connect(muffler).connect(chopped).connect(output).connect(effects);
  buzz.onended = () => output.disconnect();

  const tuning = (): [AudioParam, number][] => [
    [buzz.frequency, hertz(between(ENGINE.pitch))],
    [propeller.frequency, hertz(between(ENGINE.pitch)) / CHOP.cycles],
    [muffler.frequency, between(ENGINE.cutoff)],
  ];
  function glide(): void {
    for (const [param, value] of tuning()) param.setTargetAtTime(value, context.currentTime, GLIDE.throttle);
    output.gain.setTargetAtTime(between(ENGINE.gain), context.currentTime, GLIDE.throttle);
  }

  for (const [param, value] of tuning()) param.value = value;
  glide();
  for (const source of [buzz, propeller]) source.start();

  return {
    setPower(next) {
      if (next === power) return;
      power = next;
      glide();
    },
    stop() {
      output.gain.setTargetAtTime(0, context.currentTime, GLIDE.stop);
      for (const source of [buzz, propeller]) source.stop(context.currentTime + 10 * GLIDE.stop);
    },
  };
}
