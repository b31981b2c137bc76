/**
 * The parts of Phaser that the game uses, on Canvas and without physics. `tools/slim-phaser.ts` puts this
 * file behind `import Phaser from 'phaser'`. To use another part, add it here and to
 * `phaser-types.d.ts`.
 */

import CONST from 'phaser/src/const.js';
import CoreEvents from 'phaser/src/core/events/index.js';
import Game from 'phaser/src/core/Game.js';
import Depth from 'phaser/src/gameobjects/components/Depth.js';
import ScrollFactor from 'phaser/src/gameobjects/components/ScrollFactor.js';
import Transform from 'phaser/src/gameobjects/components/Transform.js';
import Visible from 'phaser/src/gameobjects/components/Visible.js';
import GameObject from 'phaser/src/gameobjects/GameObject.js';
import GameObjectFactory from 'phaser/src/gameobjects/GameObjectFactory.js';
import RendererEvents from 'phaser/src/renderer/events/index.js';
import ScaleModes from 'phaser/src/scale/const/SCALE_MODE_CONST.js';
import SceneEvents from 'phaser/src/scene/events/index.js';
import Scene from 'phaser/src/scene/Scene.js';
import Class from 'phaser/src/utils/Class.js';

// Scene plugins register themselves as they load.
import 'phaser/src/cameras/2d/CameraManager.js';
import 'phaser/src/events/EventEmitter.js';
import 'phaser/src/gameobjects/DisplayList.js';
import 'phaser/src/gameobjects/GameObjectCreator.js';
import 'phaser/src/scene/ScenePlugin.js';

export default {
  CANVAS: CONST.CANVAS,
  Class,
  Core: { Events: CoreEvents },
  Game,
  GameObjects: { Components: { Depth, ScrollFactor, Transform, Visible }, GameObject, GameObjectFactory },
  Renderer: { Events: RendererEvents },
  Scale: ScaleModes,
  Scene,
  Scenes: { Events: SceneEvents },
};
