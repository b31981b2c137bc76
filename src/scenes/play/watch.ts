/**
 * Watches a replay. Left and Right jump between its hits and razors, and Up and Down choose a tool.
 * While it plays, the tools show only if the player reaches for them. The console shows the run's buttons.
 */

import type { App } from '../../app/app.ts';
import { nameOf } from '../../app/hints.ts';
import { open } from '../../app/navigation.ts';
import { rivalName } from '../../app/review.ts';
import { courseName, timeOf } from '../../app/run-words.ts';
import { Button, type Control } from '../../game/buttons.ts';
import { createStepClock } from '../../handheld/clock.ts';
import { liftOf } from '../../views/framing.ts';
import { onChange } from '../../views/hud.ts';
import { addLayer, type Layer } from '../../views/layers.ts';
import { ABOVE_TIMELINE, addTimeline, type Timeline } from '../../views/timeline.ts';
import { addToolbar, type ToolIcon, toolAt } from '../../views/toolbar.ts';
import { addViewer, type Viewer } from '../../views/viewer.ts';
import { t } from '../../words/index.ts';
import { makeClip } from '../clip/load.ts';
import { Screen, type Touch } from '../screen.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4];

/** Milliseconds for which Fire is held on a step before it repeats, and between repeats. */
const REPEAT = { after: 400, every: 80 } as const;

/** Milliseconds for which the tools stay after they were last used, and the hint after the start, while it plays. */
const STAY = { tools: 2000, hint: 3000 } as const;

/** Steps for which Fire shows on the console at least. A tap of one step would not be seen. */
const PRESS_SHOWS = 6;

/** The fewest steps before a run's end from which it can be tried. */
const LAST_TRY = 90;

const AT_FIRST = {
  cursor: 0,
  speed: 1,
  paused: false,
  xray: false,
  dragging: false,
  repeatIn: Infinity,
  toolsLeft: 0,
  age: 0,
};

interface Tool {
  readonly label: string;
  readonly icon: ToolIcon;
  readonly use: () => void;
  readonly repeats?: boolean;
}

const speedName = (speed: number): string => (speed < 1 ? `1/${1 / speed}×` : `${speed}×`);

export class WatchScreen extends Screen<'watch'> {
  private viewer!: Viewer;
  private timeline!: Timeline;
  private state = { ...AT_FIRST };
  private controls!: Layer;
  private showTools!: (cursor: number, still: boolean) => void;

  constructor(app: App) {
    super('watch', app);
  }

  protected open(): void {
    const { app } = this;
    const { reel, rival, from, lag = 0, paused = false } = this.place;
    const { run } = reel;
    this.state = { ...AT_FIRST };
    this.viewer = addViewer(this, createStepClock(), {
      recorded: reel,
      from,
      rival: rival && { tape: rival.tape, name: rivalName(reel, rival), lag },
      listener: (events) => app.sound.react(events, this.viewer.run()),
    });
    app.probed = { ghost: this.viewer.run };
    this.controls = addLayer(this);
    this.timeline = addTimeline(this.controls, run.steps, this.viewer.marks);
    const showBar = addToolbar(this.controls);
    this.showTools = onChange((cursor, still) => {
      app.handheld.setPlaying(!still);
      showBar(
        this.tools().map(({ icon }) => icon),
        cursor,
      );
    });
    this.onClose(() => app.handheld.showButtons(0));
    this.setPaused(paused);
    this.say(t('watch.opening', { course: courseName(run), score: run.score, time: timeOf(run.steps) }));
    this.frame(0);
  }

  press(control: Control): void {
    const { state } = this;
    const { length } = this.tools();
    if (control === 'back') this.leave();
    else if (control === 'start') this.use(0, state.cursor);
    else if (control === 'fire') this.use(state.cursor);
    else if (control === 'left' || control === 'right') this.jump(control === 'left' ? -1 : 1);
    else {
      state.cursor = (state.cursor + (control === 'up' ? length - 1 : 1)) % length;
      state.repeatIn = Infinity;
      state.toolsLeft = STAY.tools;
      this.app.sound.cue('move');
      this.say(this.chosenRow()?.label ?? '');
    }
  }

  override touch(touch: Touch): void {
    const { state, timeline } = this;
    const shown = this.showsTools();
    const tool = shown ? toolAt(touch) : undefined;
    if (touch.phase === 'down') state.dragging = shown && tool === undefined && timeline.contains(touch);
    if (state.dragging && touch.phase !== 'cancel') this.viewer.seekTo(timeline.stepAt(touch));
    else if (touch.phase === 'down') this.use(tool ?? 0);
    if (touch.phase === 'up' || touch.phase === 'cancel') state.dragging = false;
  }

  /** As a menu gives its row. */
  chosenRow(): Tool | undefined {
    return this.tools()[this.state.cursor];
  }

  override interrupt(): void {
    this.setPaused(true);
  }

  protected override frame(milliseconds: number): void {
    const { app, state, viewer } = this;
    state.repeatIn = app.handheld.held() & Button.Fire ? state.repeatIn - milliseconds : Infinity;
    if (state.repeatIn <= 0) {
      this.chosenRow()?.use();
      state.repeatIn = REPEAT.every;
    }
    if (!state.paused && !state.dragging) viewer.play(milliseconds, state.speed);
    const run = viewer.run();
    // The engine of a run that was given up would drone on.
    if (viewer.ended() && !run.over && !state.paused) this.setPaused(true);
    state.toolsLeft = state.dragging ? STAY.tools : state.toolsLeft - milliseconds;
    state.age += milliseconds;
    this.controls.setVisible(this.showsTools());
    viewer.draw(state.xray, this.showsTools() ? liftOf(run, ABOVE_TIMELINE) : 0);
    app.handheld.showButtons(this.buttonsAt(run.steps));
    app.sound.follow(run);
    this.timeline.show(run.steps, timeOf(run.steps), speedName(state.speed));
    this.showTools(state.cursor, this.isStill());
  }

  /** Notices and hints take their turn at the run's own foot, and so cover nothing. */
  protected override offerNotice(notice: string): boolean {
    const values = { fire: nameOf(this.app, 'fire'), tool: this.chosenRow()?.label ?? '' };
    const hints = this.showsTools() || this.state.age < STAY.hint;
    return this.viewer.tell({ notice, hint: hints ? t('watch.hint', values) : '' });
  }

  private showsTools(): boolean {
    return this.isStill() || this.state.toolsLeft > 0;
  }

  /** While it stands still, they are exactly those of the step on show. */
  private buttonsAt(steps: number): number {
    if (this.viewer.ended()) return 0;
    const { buttons } = this.place.reel.tape;
    const recent = buttons.slice(Math.max(0, steps - (this.isStill() ? 1 : PRESS_SHOWS)), steps);
    return recent.reduce((fire, held) => fire | (held & Button.Fire), recent.at(-1) ?? 0);
  }

  private isStill(): boolean {
    return this.state.paused || this.viewer.ended();
  }

  private tools(): Tool[] {
    const { state, viewer } = this;
    const playOn = (): void => {
      if (viewer.ended()) viewer.seekTo(0);
      this.setPaused(false);
    };
    const switchXray = (): void => {
      state.xray = !state.xray;
    };
    return [
      this.isStill()
        ? { label: t(viewer.ended() ? 'watch.playAgain' : 'watch.play'), icon: 'play', use: playOn }
        : { label: t('watch.pause'), icon: 'pause', use: () => this.setPaused(true) },
      { label: t('watch.stepOn'), icon: 'on', use: () => this.step(1), repeats: true },
      { label: t('watch.stepBack'), icon: 'back', use: () => this.step(-1), repeats: true },
      { label: t('watch.slower'), icon: 'slower', use: () => this.changeSpeed(-1) },
      { label: t('watch.faster'), icon: 'faster', use: () => this.changeSpeed(1) },
      { label: t(state.xray ? 'watch.xrayOff' : 'pause.xray'), icon: 'xray', use: switchXray },
      { label: t('try.heading'), icon: 'try', use: () => this.takeOver() },
      { label: t('clip.heading'), icon: 'clip', use: () => this.clip() },
      { label: t('watch.leave'), icon: 'leave', use: () => this.leave() },
    ];
  }

  /** Uses a tool, and leaves the cursor on it unless told otherwise. */
  private use(index: number, cursor = index): void {
    const { state } = this;
    const tool = this.tools()[index];
    state.cursor = cursor;
    state.repeatIn = tool?.repeats ? REPEAT.after : Infinity;
    // Play clears the screen at once.
    state.toolsLeft = index === 0 ? 0 : STAY.tools;
    this.app.sound.cue('move');
    tool?.use();
    if (this.sys.isActive()) this.say(`${this.chosenRow()?.label}. ${this.position()}`);
  }

  private position(): string {
    const { steps, score } = this.viewer.run();
    const values = { steps, score, speed: speedName(this.state.speed), time: timeOf(steps) };
    return t(this.isStill() ? 'watch.paused' : 'watch.playing', values);
  }

  private setPaused(paused: boolean): void {
    this.state.paused = paused;
    this.app.sound.setPaused(paused);
  }

  private step(by: number): void {
    this.setPaused(true);
    if (by > 0) this.viewer.step();
    else this.viewer.seekTo(this.viewer.run().steps - 1);
  }

  private changeSpeed(by: number): void {
    this.state.speed = SPEEDS[SPEEDS.indexOf(this.state.speed) + by] ?? this.state.speed;
  }

  private jump(by: number): void {
    const mark = this.viewer.jump(by, !this.state.paused);
    this.app.sound.cue('move');
    this.say(
      `${t(`watch.at.${mark ? (mark.kind === 'hit' ? 'hit' : 'razor') : by > 0 ? 'end' : 'start'}`)}. ${this.position()}`,
    );
  }

  /** At the run's end there is nothing left to play, so it hands over a little before. */
  private takeOver(): void {
    const { steps } = this.viewer.run();
    const from = Math.max(0, Math.min(steps, this.place.reel.run.steps - LAST_TRY));
    open(this.app, {
      ...this.place,
      screen: 'try',
      from,
      back: { ...this.place, from: steps, paused: true },
    });
  }

  private clip(): void {
    this.setPaused(true);
    makeClip(this.game, this.app, this.place.reel, this.viewer.run().steps);
  }

  private leave(): void {
    this.app.sound.cue('back');
    this.app.sound.music(undefined);
    this.goBack();
  }
}
