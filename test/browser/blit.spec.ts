/** The short cut through Phaser's renderer changes no pixel. */

import { expect, nextFrame, openGame, test, waitForSteps } from '../support/page.ts';

/** Runs in the browser: draws one scrolled frame both ways. A parent's matrix sends an object the long way. */
function drawBothWays() {
  const { scene, renderer, context } = window.nearMiss.phaser;
  const open = scene.getScenes(true);
  function draw() {
    for (const { cameras } of open) cameras.main.setScroll(3, -5);
    renderer.preRender();
    scene.render(renderer);
    renderer.postRender();
    return new Uint32Array(context.getImageData(0, 0, 240, 240).data.buffer);
  }
  const short = draw();
  const identity = new open[0].cameras.main.matrix.constructor();
  for (const object of open.flatMap(({ children }) => children.list)) {
    const { renderCanvas } = object;
    object.renderCanvas = (...given) => renderCanvas(...given.slice(0, 3), identity);
  }
  const long = draw();
  return { colours: new Set(long).size, differences: long.filter((pixel, i) => pixel !== short[i]).length };
}

for (const link of ['', '?stage=comets', '?stage=ridge']) {
  test(`"${link}" looks the same with the short cut as without`, async ({ page }) => {
    await openGame(page, link);
    await (link ? waitForSteps(page, 30) : nextFrame(page));
    const { colours, differences } = await page.evaluate(drawBothWays);
    expect(colours).toBeGreaterThan(8);
    expect(differences).toBe(0);
  });
}
