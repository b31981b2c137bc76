/** A run's buttons written down step by step, so that a browser can play the same run as Node. */

import { playOut } from './play.ts';

/** Lets `player` play for `seconds`, or until the run is over. */
export function recordScript(options, player, seconds) {
  const script = [];
  const { run } = playOut(options, (now) => script[script.push(player(now)) - 1], { seconds });
  return { run, script };
}

/** The run after `steps` of a script. Past the script's end no button is held. */
export function playScript(options, script, steps) {
  return playOut(options, (now) => script[now.steps] ?? 0, { until: (now) => now.steps === steps }).run;
}
