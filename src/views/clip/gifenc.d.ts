/** The part of gifenc that is used. It has no types of its own. */
declare module 'gifenc' {
  interface Frame {
    /** Needed for the first frame. Any later frame that has one stores it again. */
    palette?: number[][];
    /** Milliseconds, which it rounds to hundredths of a second. */
    delay: number;
    /** Bits to a pixel. */
    colorDepth: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: Frame): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
}
