/** The handheld's sharing code as one module, for a test to bundle. */

export * from '../../src/handheld/gesture.ts';
export * from '../../src/handheld/share.ts';
