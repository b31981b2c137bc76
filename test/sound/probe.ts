/** Listens in on a page's audio output. Pass `installProbe` to `addInitScript`. */

export function installProbe() {
  const { connect } = AudioNode.prototype;
  const { start } = AudioScheduledSourceNode.prototype;
  let analyser: AnalyserNode;
  const probe = {
    contexts: [],
    /** Oscillators started, and those of them that have not ended. */
    started: 0,
    alive: 0,
    /** The peak of the last two thirds of a second of output. */
    level() {
      if (analyser?.context.state !== 'running') return 0;
      const samples = new Float32Array(analyser.fftSize);
      analyser.getFloatTimeDomainData(samples);
      return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
    },
  };
  window.probe = probe;
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      probe.contexts.push(this);
    }
  };
  AudioNode.prototype.connect = function (target, ...ports) {
    if (target instanceof AudioDestinationNode) {
      analyser = new AnalyserNode(this.context, { fftSize: 2 ** 15 });
      connect.call(this, analyser);
    }
    return connect.call(this, target, ...ports);
  };
  AudioScheduledSourceNode.prototype.start = function (when) {
    probe.started++;
    probe.alive++;
    this.addEventListener('ended', () => probe.alive--);
    start.call(this, when);
  };
}
