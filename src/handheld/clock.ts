/** The step clock: turns the display's frames, whatever their rate, into 60 steps a second. */

const STEP_MILLISECONDS = 1000 / 60;
/** A late frame catches up by this many steps at most, and drops the rest. */
const MOST_STEPS = 5;
/** Steps in one frame at 30, 60, 120 and 240 Hz: the rates that can keep a perfectly even beat. */
const EVEN_PACES = [2, 1, 0.5, 0.25];
/** How many frames the display's rate is judged by. */
const RECENT_FRAMES = 30;
/** How far from an even pace their mean may lie, and each one alone, as shares of that pace. */
const TOLERANCE = { mean: 0.02, frame: 0.5 };

export interface StepClock {
  /** The steps due for a frame of this length. `speed` is 1 for real time, and less for slow motion. */
  advance(frameMilliseconds: number, speed: number): number;
  /** Forgets the time owed, as play starts or resumes. */
  reset(): void;
}

/** The even pace that these frames keep, if they keep one. Their lengths are in steps. */
function evenPace(frames: readonly number[]): number | undefined {
  const mean = frames.reduce((sum, frame) => sum + frame, 0) / frames.length;
  return EVEN_PACES.find(
    (pace) =>
      Math.abs(mean / pace - 1) <= TOLERANCE.mean &&
      frames.every((frame) => Math.abs(frame / pace - 1) <= TOLERANCE.frame),
  );
}

export function createStepClock(): StepClock {
  let recent: number[] = [];
  /** Steps that real time is ahead of the game, or behind it if negative. Less than one either way. */
  let owed = 0;

  function reset(): void {
    recent = [];
    owed = 0;
  }

  function advance(frameMilliseconds: number, speed: number): number {
    if (!(frameMilliseconds > 0)) return 0;
    const frame = frameMilliseconds / STEP_MILLISECONDS;
    if (recent.push(frame) > RECENT_FRAMES) recent.shift();
    const due = (evenPace(recent) ?? frame) * speed;
    owed += due;
    // Until the mean settles after a late frame, jitter around half a step must not give 0, 2, 0, 2.
    const onTheBeat = Math.abs(due - 1) < 0.1 && Math.abs(owed - 1) < 0.9;
    const steps = onTheBeat ? 1 : Math.max(0, Math.round(owed));
    owed -= steps;
    if (steps <= MOST_STEPS) return steps;
    reset();
    return MOST_STEPS;
  }

  return { advance, reset };
}
