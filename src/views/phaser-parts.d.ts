/** Phaser's source files have no types of their own. Only `phaser.ts` and `phaser-blit.ts` import them. */
declare module 'phaser/src/*';
