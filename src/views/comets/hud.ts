/** The HUD of Comets. It keeps to the corners, since comets come from every side. */

import { shieldIcons } from '../../art/comets/ufo.ts';
import { fillRect } from '../../art/draw.ts';
import type { ArcadeCometsRun } from '../../game/comets/index.ts';
import { type CometsRun, FIGHTS, WAVES } from '../../game/comets/index.ts';
import { LIVES, SCREEN } from '../../game/run.ts';
import { addMultiplier } from '../heat.ts';
import {
  addBanner,
  addHudSheet,
  addHudText,
  addIcons,
  addPrompt,
  addScore,
  MARGIN,
  onChange,
} from '../hud.ts';
import type { Host } from '../layers.ts';
import { DEPTH } from '../look.ts';
import type { RunLayers, RunPart } from '../stage-view.ts';
import { bannerGoesLow, bannerOf, lessonOf, NO_BANNER, REVERSE_LESSON } from './captions.ts';

const ICON_PITCH = 10;
const PIP_PITCH = 3;
const CLASSIC_PROMPT_STEPS = 240;

/** Its panel is behind the comets, so that it hides none. */
const addLesson = (captions: Host): ((text: string) => void) => addPrompt(captions, 196, DEPTH.actors - 2);

/** A boss's health at the bottom left, with a pip for each hit that it takes. */
function addBossHealth(host: Host): (health: number, full: number) => void {
  const sheet = addHudSheet(host, MARGIN, SCREEN - MARGIN - 7, SCREEN / 3, 7);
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

function addArcadeHud({ hud, captions }: RunLayers, start: ArcadeCometsRun): RunPart<ArcadeCometsRun> {
  const [score, multiplier] = [addScore(hud), addMultiplier(hud)];
  const wave = addHudText(hud, SCREEN - MARGIN, MARGIN, { align: 'right', ink: '7' });
  const row = { x: SCREEN - MARGIN - LIVES * ICON_PITCH + 1, y: MARGIN + 9, pitch: ICON_PITCH };
  const shields = addIcons(hud, { frames: shieldIcons, most: LIVES, ...row });
  const bossName = addHudText(hud, MARGIN, SCREEN - MARGIN - 16, { ink: 'q' });
  const bossHealth = addBossHealth(hud);
  const [high, low] = [addBanner(captions, 34), addBanner(captions, 180)];
  const prompt = addLesson(captions);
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
      multiplier(run.multiplier, run.steps);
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

export function addHud(layers: RunLayers, start: CometsRun): RunPart<CometsRun> {
  if (start.mode !== 'classic') return addArcadeHud(layers, start);
  const { hud, captions } = layers;
  const kills = addScore(hud);
  const prompt = addLesson(captions);
  return {
    react() {},
    draw(run) {
      kills(run.score);
      prompt(run.steps < CLASSIC_PROMPT_STEPS ? REVERSE_LESSON : '');
    },
  };
}
