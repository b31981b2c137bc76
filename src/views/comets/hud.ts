/** The HUD of Comets. It keeps to the corners, since comets come from every side. */

import type Phaser from 'phaser';
import { shieldIcons } from '../../art/comets/ufo.ts';
import { fillRect } from '../../art/draw.ts';
import type { ArcadeCometsRun } from '../../game/comets/index.ts';
import { type CometsRun, FIGHTS, MAX_MULTIPLIER, WAVES } from '../../game/comets/index.ts';
import { LIVES, SCREEN } from '../../game/run.ts';
import {
  addBanner,
  addHudSheet,
  addHudText,
  addIcons,
  addMultiplier,
  addPrompt,
  addScore,
  MARGIN,
  onChange,
} from '../hud.ts';
import { DEPTH } from '../look.ts';
import type { RunPart } from '../stage-view.ts';
import { bannerGoesLow, bannerOf, lessonOf, NO_BANNER, REVERSE_LESSON } from './captions.ts';

const ICON_PITCH = 10;
const PIP_PITCH = 3;
const CLASSIC_PROMPT_STEPS = 240;

/** Its panel is behind the comets, so that it hides none. */
const addLesson = (scene: Phaser.Scene): ((text: string) => void) => addPrompt(scene, 196, DEPTH.actors - 2);

/** A boss's health at the bottom left, with a pip for each hit that it takes. */
function addBossHealth(scene: Phaser.Scene): (health: number, full: number) => void {
  const sheet = addHudSheet(scene, 'boss-health', MARGIN, SCREEN - MARGIN - 7, SCREEN / 3, 7);
  return onChange((health, full) =>
    sheet.redraw((bitmap) => {
      for (let i = 0; i < full; i++) {
        fillRect(bitmap, i * PIP_PITCH, 0, PIP_PITCH + 1, 7, 'k');
        fillRect(bitmap, i * PIP_PITCH + 1, 1, PIP_PITCH - 1, 5, i < health ? 'R' : '2');
        if (i < health) fillRect(bitmap, i * PIP_PITCH + 1, 1, PIP_PITCH - 1, 1, 'q');
      }
    }),
  );
}

function addArcadeHud(scene: Phaser.Scene, start: ArcadeCometsRun): RunPart<ArcadeCometsRun> {
  const [score, multiplier] = [addScore(scene), addMultiplier(scene, MAX_MULTIPLIER)];
  const wave = addHudText(scene, SCREEN - MARGIN, MARGIN, { align: 'right', ink: '7' });
  const row = { x: SCREEN - MARGIN - LIVES * ICON_PITCH + 1, y: MARGIN + 9, pitch: ICON_PITCH };
  const shields = addIcons(scene, { key: 'shield-icon', frames: shieldIcons, most: LIVES, ...row });
  const bossName = addHudText(scene, MARGIN, SCREEN - MARGIN - 16, { ink: 'q' });
  const bossHealth = addBossHealth(scene);
  const [high, low] = [addBanner(scene, 34), addBanner(scene, 180)];
  const prompt = addLesson(scene);
  let [waveBegan, hasReversed, goesLow] = [0, false, bannerGoesLow(start)];

  return {
    react(run, events) {
      for (const { type } of events) {
        if (type === 'section') waveBegan = run.steps;
        if (type === 'section' || type === 'ending') goesLow = bannerGoesLow(run);
        if (type === 'reverse') hasReversed = true;
      }
    },
    draw(run) {
      const { boss, section } = run;
      score(run.score);
      multiplier(run.multiplier);
      shields(run.lives);
      wave.set(`WAVE ${section + 1}${section < WAVES.count ? `/${WAVES.count}` : ''}`);
      bossName.set(boss ? FIGHTS[boss.kind].name : '');
      bossHealth(boss?.health ?? 0, boss ? FIGHTS[boss.kind].health : 0);
      (goesLow ? low : high)(...bannerOf(run, run.steps - waveBegan));
      (goesLow ? high : low)(...NO_BANNER);
      prompt(lessonOf(run, hasReversed));
    },
  };
}

export function addHud(scene: Phaser.Scene, start: CometsRun): RunPart<CometsRun> {
  if (start.mode !== 'classic') return addArcadeHud(scene, start);
  const kills = addScore(scene);
  const prompt = addLesson(scene);
  return {
    react() {},
    draw(run) {
      kills(run.score);
      prompt(run.steps < CLASSIC_PROMPT_STEPS ? REVERSE_LESSON : '');
    },
  };
}
