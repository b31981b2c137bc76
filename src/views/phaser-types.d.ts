/**
 * The types of `import Phaser from 'phaser'`, through `tsconfig.json`. Phaser's own describe all of it, and cannot be
 * narrowed. These hold only what `phaser.ts` puts in the build, and a test holds them against Phaser's own.
 */

/** `scene.add`. It has none of Phaser's own kinds of object; `display.ts` adds ours. */
export interface Factory {
  existing<Made extends Phaser.GameObjects.GameObject>(made: Made): Made;
}

declare namespace Phaser {
  const CANVAS: number;
  const Class: { mixin(target: object, components: unknown[]): void };

  namespace Events {
    class EventEmitter {
      on(event: string, listener: (...values: never[]) => void): this;
      once(event: string, listener: (...values: never[]) => void): this;
      off(event: string, listener: (...values: never[]) => void): this;
    }
  }

  interface GameConfig {
    type: number;
    parent: HTMLElement;
    width: number;
    height: number;
    pixelArt?: boolean;
    clearBeforeRender?: boolean;
    banner?: boolean;
    autoFocus?: boolean;
    images?: { default?: string; missing?: string; white?: string };
    scale?: { mode: number; expandParent: boolean };
    input?: { keyboard: false; mouse: false; touch: false; gamepad: false; windowEvents: false };
    fps?: { smoothStep: boolean };
    callbacks?: { postBoot(game: Game): void };
  }

  class Game {
    constructor(config: GameConfig);
    readonly canvas: HTMLCanvasElement;
    readonly events: Events.EventEmitter;
    readonly scene: Scenes.SceneManager;
  }

  /** Phaser calls a scene's `init(data)` and `create(data)`, if it has them, with the data that started it. */
  class Scene {
    constructor(config?: string | { key: string; plugins?: never[] });
    readonly add: Factory;
    readonly cameras: { readonly main: Cameras.Scene2D.Camera };
    readonly children: { readonly list: GameObjects.GameObject[] };
    readonly events: Events.EventEmitter;
    readonly game: Game;
    readonly scene: { restart(data?: object): unknown };
    readonly sys: Scenes.Systems;
    update(time: number, milliseconds: number): void;
  }

  namespace Scenes {
    const Events: Record<'CREATE' | 'SHUTDOWN' | 'SLEEP' | 'WAKE' | 'UPDATE', string>;

    interface SceneManager {
      add(key: string, scene: Scene): unknown;
      getScene<Kind extends Scene>(key: string): Kind;
      getScenes(activeOnly?: boolean): Scene[];
      bringToTop(key: string): this;
      isActive(key: string): boolean;
      start(key: string | Scene, data?: object): this;
      stop(key: string | Scene): this;
    }

    interface Systems {
      readonly settings: { readonly key: string; readonly data: object };
      isActive(): boolean;
      isSleeping(): boolean;
      sleep(): unknown;
      wake(): unknown;
    }
  }

  namespace Cameras.Scene2D {
    /** Pictures follow its scroll alone: not its zoom, its turn or its effects. */
    interface Camera {
      readonly scrollX: number;
      readonly scrollY: number;
      setScroll(x: number, y: number): this;
    }
  }

  namespace GameObjects {
    const Components: Record<'Depth' | 'ScrollFactor' | 'Transform' | 'Visible', unknown>;

    class GameObject extends Events.EventEmitter {
      constructor(scene: Scene, type: string);
      addToDisplayList(): this;
      removeFromDisplayList(): this;
      willRender(camera: Cameras.Scene2D.Camera): boolean;
      destroy(): void;
    }

    const GameObjectFactory: {
      register(name: string, add: (this: Factory & { scene: Scene }, ...values: never[]) => GameObject): void;
    };
  }

  namespace Core {
    const Events: Record<'PRE_STEP', string>;
  }

  namespace Renderer {
    const Events: Record<'POST_RENDER', string>;

    namespace Canvas {
      interface CanvasRenderer extends Phaser.Events.EventEmitter {
        readonly gameContext: CanvasRenderingContext2D;
      }
    }
  }

  namespace Scale {
    const NONE: number;
  }
}

export default Phaser;
