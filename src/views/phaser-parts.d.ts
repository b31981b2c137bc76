/** Phaser's source files have no types of their own. Only `phaser.ts` imports them. */
declare module 'phaser/src/*';
