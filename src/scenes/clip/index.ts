/** Makes a clip, a slice in each frame. This part of the script loads when the player first asks for one. */

import Phaser from 'phaser';
import type { App } from '../../app/app.ts';
import { open, restingPlace, startJob } from '../../app/navigation.ts';
import type { Clip, Job, Place, Reel } from '../../app/places.ts';
import { titleOf } from '../../app/sharing.ts';
import type { Bitmap } from '../../art/bitmap.ts';
import { STEPS_PER_SECOND } from '../../game/run.ts';
import { CLIP, clipStart, highlightOf } from '../../progress/debrief/highlight.ts';
import { film, type Take } from '../../views/clip/film.ts';
import { createGif } from '../../views/clip/gif.ts';
import { look } from '../../views/look.ts';
import { t } from '../../words/index.ts';
import { ClipScreen } from './screen.ts';

/** Under 2 MB, however a site counts them. */
const MOST_BYTES = 1_950_000;

const STUDIO = 'studio';

/** Steps from one frame to the next. Each divides the clip, and the last would fit even if no frame compressed. */
const STRIDES = [3, 4, 5, 6, 8, 12, 40];

/** Yields the share that is done. Returns nothing, as soon as the file is too large. */
function* encode(studio: Phaser.Scene, take: Take, stride: number): Generator<number, Clip | undefined> {
  const gif = createGif(look.palette);
  const frames: Bitmap[] = [];
  const interval = (1000 * stride) / STEPS_PER_SECOND;
  for (const frame of film(studio, take, stride)) {
    gif.add(frame, interval * frames.push(frame));
    if (gif.size() > MOST_BYTES) return undefined;
    yield (stride * frames.length) / take.steps;
  }
  const { stage, score } = take.recorded.run;
  const file = new File([gif.finish()], `near-miss-${stage}-${score}.gif`, { type: 'image/gif' });
  return { file, frames, interval };
}

/** The smoothest clip that fits. A sleeping scene is not drawn, so the filming does not show. */
function* shoot(game: Phaser.Game, take: Take, then: (clip: Clip) => void): Job {
  let shown = 0;
  for (const stride of STRIDES) {
    const studio = game.scene.start(STUDIO).getScene(STUDIO);
    const [job, begun] = [encode(studio, take, stride), shown];
    studio.sys.sleep();
    try {
      let next = job.next();
      for (; !next.done; next = job.next()) {
        shown = begun + (1 - begun) * next.value;
        yield shown;
      }
      const clip = next.value;
      if (clip) return () => then(clip);
    } finally {
      game.scene.stop(STUDIO);
    }
  }
  throw new RangeError('The clip is too large at any rate of frames');
}

export function startClip(game: Phaser.Game, app: App, reel: Reel, moment?: number): void {
  if (!game.scene.getScene(STUDIO)) {
    game.scene.add('', new Phaser.Scene({ key: STUDIO, plugins: [] }));
    game.scene.add('', new ClipScreen(app));
  }
  const { place } = app;
  const back: Place = place.screen === 'watch' ? { ...place, from: moment, paused: true } : restingPlace(app);
  const from = clipStart(reel, moment ?? highlightOf(reel));
  const take = { recorded: reel, from, steps: CLIP.steps, caption: titleOf(app, reel.options) };
  const job = shoot(game, take, (clip) => open(app, { screen: 'clip', reel, clip, back }));
  startJob(app, t('clip.making'), job, back);
}
