/** Makes a clip, a slice in each frame. This part of the script loads when the player first asks for one. */

import Phaser from 'phaser';
import type { App } from '../../app/app.ts';
import { open, restingPlace, startJob } from '../../app/navigation.ts';
import type { Clip, Job, Place, Reel } from '../../app/places.ts';
import { titleOf } from '../../app/sharing.ts';
import type { Bitmap } from '../../art/bitmap.ts';
import { CLIP, clipStart, highlightOf } from '../../progress/debrief/highlight.ts';
import { film, type Take } from '../../views/clip/film.ts';
import { encodeGif } from '../../views/clip/gif.ts';
import { look } from '../../views/look.ts';
import { t } from '../../words/index.ts';
import { ClipScreen } from './screen.ts';

/** Under 2 MB, however a site counts them. */
const MOST_BYTES = 1_950_000;

const STUDIO = 'studio';

/** A sleeping scene is not drawn, so the filming does not show. */
function* filmInStudio(game: Phaser.Game, take: Take, stride: number): Generator<Bitmap, void> {
  const studio = game.scene.start(STUDIO).getScene(STUDIO);
  studio.sys.sleep();
  try {
    yield* film(studio, take, stride);
  } finally {
    game.scene.stop(STUDIO);
  }
}

function* shoot(game: Phaser.Game, take: Take, then: (clip: Clip) => void): Job {
  const { stage, score } = take.recorded.run;
  const { bytes, frames, interval } = yield* encodeGif({
    film: (stride) => filmInStudio(game, take, stride),
    steps: take.steps,
    palette: look.palette,
    mostBytes: MOST_BYTES,
  });
  const file = new File([bytes], `near-miss-${stage}-${score}.gif`, { type: 'image/gif' });
  return () => then({ file, frames, interval });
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
