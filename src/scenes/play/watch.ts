/** Watches a replay. Left and Right jump between its hits and razors, and Up and Down choose a tool. */

import type { App } from '../../app/app.ts';
import { nameOf } from '../../app/hints.ts';
import { courseName, timeOf } from '../../app/run-words.ts';
import { Button, type Control } from '../../game/buttons.ts';
import { createStepClock } from '../../handheld/clock.ts';
import { onChange } from '../../views/hud.ts';
import { addHints } from '../../views/page.ts';
import { addTimeline, type Timeline } from '../../views/timeline.ts';
import { addToolbar, type ToolIcon, toolAt } from '../../views/toolbar.ts';
import { addViewer, type Viewer } from '../../views/viewer.ts';
import { t } from '../../words/index.ts';
import { Screen, type Touch } from '../screen.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4];

/** Milliseconds for which Fire is held on a step before it repeats, and between repeats. */
const REPEAT = { after: 400, every: 80 } as const;

const AT_FIRST = { cursor: 0, speed: 1, paused: false, xray: false, dragging: false, repeatIn: Infinity };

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
  private showTools!: (cursor: number, still: boolean, ended: boolean, xray: boolean, device: string) => void;

  constructor(app: App) {
    super('watch', app);
  }

  protected open(): void {
    const { app } = this;
    const { recorded } = this.place;
    const { run } = recorded;
    const [showBar, showHints] = [addToolbar(this), addHints(this)];
    this.state = { ...AT_FIRST };
    this.viewer = addViewer(this, createStepClock(), recorded, (events) =>
      app.sound.react(events, this.viewer.run()),
    );
    app.probed = { ghost: this.viewer.run };
    this.timeline = addTimeline(this, run.steps, this.viewer.marks);
    this.showTools = onChange((cursor, still, _ended, _xray, _device) => {
      const tools = this.tools();
      app.handheld.setPlaying(!still);
      showBar(
        tools.map(({ icon }) => icon),
        cursor,
      );
      showHints([
        ['←→', t('watch.jump')],
        ['↑↓', t('watch.tool')],
        [nameOf(app, 'fire'), tools[cursor]?.label ?? ''],
      ]);
    });
    this.setPaused(false);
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
      this.app.sound.cue('move');
      this.say(this.chosenRow()?.label ?? '');
    }
  }

  override touch(touch: Touch): void {
    const { state, timeline } = this;
    if (touch.phase === 'down') state.dragging = timeline.contains(touch);
    if (state.dragging && touch.phase !== 'cancel') this.viewer.seekTo(timeline.stepAt(touch));
    else if (touch.phase === 'down') this.use(toolAt(touch) ?? 0);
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
    viewer.draw(state.xray);
    app.sound.follow(run);
    this.timeline.show(run.steps, timeOf(run.steps), speedName(state.speed));
    this.showTools(state.cursor, this.isStill(), viewer.ended(), state.xray, app.handheld.device());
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
      { label: t('watch.leave'), icon: 'leave', use: () => this.leave() },
    ];
  }

  /** Uses a tool, and leaves the cursor on it unless told otherwise. */
  private use(index: number, cursor = index): void {
    const { state } = this;
    const tool = this.tools()[index];
    state.cursor = cursor;
    state.repeatIn = tool?.repeats ? REPEAT.after : Infinity;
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

  private leave(): void {
    this.app.sound.cue('back');
    this.app.sound.music(undefined);
    this.goBack();
  }
}
