/** The sound chip: it plays tones, of which every effect, drum and note is made. */

import { speckle } from '../art/noise.ts';

/** A waveform, as the cosine and sine parts of its nth harmonic. */
type Harmonics = (n: number) => readonly [number, number];

/** High for the share `duty` of each cycle. */
function pulse(duty: number): Harmonics {
  return (n) => [Math.sin(2 * Math.PI * n * duty) / n, (1 - Math.cos(2 * Math.PI * n * duty)) / n];
}

const WAVES = {
  square: pulse(1 / 2),
  pulse: pulse(1 / 4),
  reed: pulse(1 / 8),
  saw: (n) => [0, 1 / n],
  /** Soft, but with enough overtones that a phone's speaker still carries a bass line. */
  round: (n) => [0, 1 / n ** 1.7],
} satisfies Record<string, Harmonics>;

type Wave = keyof typeof WAVES;

export interface Tone {
  readonly wave: Wave | 'noise';
  /** A MIDI number: 60 is middle C and 1 is a semitone. Noise rumbles at 30 and hisses at 100. */
  readonly pitch: number;
  readonly seconds: number;
  /** The peak, from 0 to 1. */
  readonly volume: number;
  /** Seconds of silence first. */
  readonly after?: number;
  /** Semitones that the pitch moves over the tone's length. */
  readonly slide?: number;
  /** Seconds to reach the peak. */
  readonly attack?: number;
  /** The share of the peak that is left when the tone ends. */
  readonly sustain?: number;
  /** Cents by which a long tone wavers. */
  readonly vibrato?: number;
}

export interface Synth {
  /** Plays `tones` into `output` at the audio clock's time `at`, raised by `semitones`. */
  play(tones: readonly Tone[], output: AudioNode, at: number, semitones?: number): void;
  /** An oscillator that is not yet started. */
  oscillator(wave: Wave): OscillatorNode;
}

/** Seconds in which a tone starts and stops: any quicker would click. */
const EDGE = 0.004;
const VIBRATO = { wait: 0.2, halfCycle: 0.085 } as const;
/** Noise takes this many new values in each cycle of its pitch. */
const NOISE_VALUES = 16;

export const hertz = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

export function createSynth(context: BaseAudioContext): Synth {
  const waves = new Map(Object.entries(WAVES).map(([name, of]) => [name, periodicWave(context, of)]));
  const noise = context.createBuffer(1, 2 ** 15, context.sampleRate);
  const samples = noise.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = speckle(i, 0) < 0.5 ? -1 : 1;

  const oscillator = (wave: Wave): OscillatorNode =>
    new OscillatorNode(context, { periodicWave: waves.get(wave) });

  function sourceOf(wave: Tone['wave'], pitch: number): OscillatorNode | AudioBufferSourceNode {
    if (wave === 'noise') {
      const playbackRate = (hertz(pitch) * NOISE_VALUES) / context.sampleRate;
      return new AudioBufferSourceNode(context, { buffer: noise, loop: true, playbackRate });
    }
    const source = oscillator(wave);
    source.frequency.value = hertz(pitch);
    return source;
  }

  function play(tones: readonly Tone[], output: AudioNode, at: number, semitones = 0): void {
    for (const tone of tones) {
      const start = at + (tone.after ?? 0);
      const source = sourceOf(tone.wave, tone.pitch + semitones);
      const envelope = new GainNode(context, { gain: 0 });
      bend(source.detune, tone, start);
      shape(envelope.gain, tone, start);
      source.connect(envelope).connect(output);
      // The browser frees both nodes once the source has stopped.
      source.start(start);
      source.stop(start + tone.seconds);
    }
  }

  return { play, oscillator };
}

function periodicWave(context: BaseAudioContext, harmonics: Harmonics): PeriodicWave {
  const [cosines, sines] = [new Float32Array(32), new Float32Array(32)];
  for (let n = 1; n < sines.length; n++) [cosines[n], sines[n]] = harmonics(n);
  return context.createPeriodicWave(cosines, sines);
}

function shape(gain: AudioParam, tone: Tone, start: number): void {
  const { volume, seconds, attack = EDGE, sustain = 0.05 } = tone;
  gain.setValueAtTime(0, start);
  gain.linearRampToValueAtTime(volume, start + attack);
  gain.exponentialRampToValueAtTime(volume * sustain, start + seconds - EDGE);
  gain.linearRampToValueAtTime(0, start + seconds);
}

function bend(cents: AudioParam, { slide, vibrato, seconds }: Tone, start: number): void {
  if (slide) {
    cents.setValueAtTime(0, start);
    cents.linearRampToValueAtTime(slide * 100, start + seconds);
  } else if (vibrato && seconds > VIBRATO.wait) {
    cents.setValueAtTime(0, start + VIBRATO.wait);
    for (let turn = 1; VIBRATO.wait + turn * VIBRATO.halfCycle < seconds; turn++) {
      cents.linearRampToValueAtTime(vibrato * (-1) ** turn, start + VIBRATO.wait + turn * VIBRATO.halfCycle);
    }
  }
}
