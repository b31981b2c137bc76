/** Holds our types of Phaser against its own. Nothing runs this. */

/// <reference path="../../../node_modules/phaser/types/phaser.d.ts" />

import type Slim from '../../../src/views/phaser-types.d.ts';

type Lacking<Ours, Theirs> = Exclude<keyof Ours, keyof Theirs>;
type None<Names extends never> = Names;

/** Each name in our types is one of Phaser's. */
export type Invented = [
  None<Lacking<Slim.GameConfig, Phaser.Types.Core.GameConfig>>,
  None<Lacking<Slim.Game, Phaser.Game>>,
  None<Lacking<Slim.Scene, Phaser.Scene>>,
  None<Lacking<Slim.Scenes.SceneManager, Phaser.Scenes.SceneManager>>,
  None<Lacking<Slim.Scenes.Systems, Phaser.Scenes.Systems>>,
  None<Lacking<typeof Slim.Scenes.Events, typeof Phaser.Scenes.Events>>,
  None<Lacking<typeof Slim.Core.Events, typeof Phaser.Core.Events>>,
  None<Lacking<typeof Slim.Renderer.Events, typeof Phaser.Renderer.Events>>,
  None<Lacking<Slim.GameObjects.GameObject, Phaser.GameObjects.GameObject>>,
];

/** And Phaser's parts can stand where ours are asked for. */
export function parts(scene: Phaser.Scene, renderer: Phaser.Renderer.Canvas.CanvasRenderer): void {
  scene.sys satisfies Slim.Scenes.Systems;
  scene.scene satisfies Slim.Scene['scene'];
  scene.events satisfies Slim.Events.EventEmitter;
  scene.cameras satisfies Slim.Scene['cameras'];
  renderer satisfies Slim.Renderer.Canvas.CanvasRenderer;
}
