/** A stage being played: counts in, then turns real time into steps, and events into sound and pixels. */

import { Button, type Control } from '../game/buttons.ts';
import type { GameEvent, Run, Stage } from '../game/index.ts';
import { SCREEN } from '../game/run.ts';
import { createStepClock } from '../handheld/clock.ts';
import { addCountIn } from '../views/count-in.ts';
import { addRunView, focusOf, type RunView } from '../views/run-view.ts';
import type { App } from './app.ts';
import { placeOf } from './run-words.ts';
import { LONGEST_FRAME, Screen } from './screen.ts';
import { sessionOf, stepSession } from './session.ts';
import { STAGE_FACTS } from './stage-facts.ts';

/** The words of a count-in, and the milliseconds for each. */
const COUNT_IN = {
  start: { words: ['READY'], beat: 600 },
  resume: { words: ['3', '2', '1'], beat: 400 },
} as const;

/** Milliseconds for which a lost run stays on screen. */
const AFTERMATH = 350;

/** Milliseconds of vibration. */
const RUMBLE: Partial<Record<GameEvent['type'], number>> = {
  'ufo-hit': 90,
  crash: 120,
  'boss-down': 70,
  'pod-docked': 20,
  'crate-delivered': 20,
};

export class PlayScreen extends Screen {
  protected override noticeTop = SCREEN;
  private readonly clock = createStepClock();
  private view!: RunView;
  private showCount!: (word: string) => void;
  private count = { words: [] as string[], beat: 0, left: 0 };
  private sinceLoss = 0;
  /** Fire, for as long as the press that opened this screen is held. It is not meant for the run. */
  private stale = 0;

  constructor(stage: Stage, app: App) {
    super(stage, app);
  }

  protected open(): void {
    const session = sessionOf(this.app);
    const { run } = session;
    const { words, beat } = run.steps === 0 ? COUNT_IN.start : COUNT_IN.resume;
    this.view = addRunView(this, run, { hud: true });
    this.showCount = addCountIn(this, focusOf(run).y);
    this.count = { words: [...words], beat, left: beat };
    this.sinceLoss = 0;
    this.stale = Button.Fire;
    this.app.handheld.setTapFires(STAGE_FACTS[run.stage].tapFires);
    this.app.sound.cue('count');
    this.say(`${placeOf(session)}. Get ready.`);
    this.frame(0);
  }

  press(control: Control): void {
    if (control === 'start' || control === 'back') this.interrupt();
  }

  override interrupt(): void {
    if (sessionOf(this.app).run.over) return;
    this.app.sound.cue('pause');
    this.go('pause');
  }

  protected override frame(milliseconds: number): void {
    const { run } = sessionOf(this.app);
    const { handheld, sound, xray } = this.app;
    this.stale &= handheld.held();
    const facts = STAGE_FACTS[run.stage];
    if (run.over) this.sinceLoss += milliseconds;
    if (this.count.words.length > 0) this.countIn(milliseconds);
    else this.advance(run, milliseconds);
    this.showCount(this.count.words[0] ?? '');
    this.view.hush(this.count.words.length > 0);
    this.view.draw(xray);
    sound.music(run.over ? undefined : facts.song(run));
    sound.engine(facts.engine(run));
    if (this.sinceLoss >= AFTERMATH) this.go('results');
  }

  private countIn(milliseconds: number): void {
    const { count } = this;
    count.left -= Math.min(milliseconds, LONGEST_FRAME);
    if (count.left > 0) return;
    count.words.shift();
    count.left = count.beat;
    this.app.sound.cue(count.words.length > 0 ? 'count' : 'go');
    this.app.handheld.forgetPresses();
    this.clock.reset();
  }

  private advance(run: Run, milliseconds: number): void {
    const { handheld, sound, store } = this.app;
    const due = this.clock.advance(milliseconds, store.get().settings.speed / 100);
    for (let i = 0; i < due; i++) {
      if (this.view.tick() || run.over) continue;
      const events = stepSession(this.app, handheld.sample() & ~this.stale);
      this.view.react(events);
      sound.react(events, run.mode !== 'classic' ? run.multiplier : 1);
      for (const { type } of events) {
        if (RUMBLE[type]) handheld.vibrate(RUMBLE[type]);
        if (type === 'ending') sound.jingle('ending');
      }
    }
  }
}
