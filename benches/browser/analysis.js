import { Analysis } from "../../tests/browser/support/analysis.js";
import { watchForJank } from "../../tests/browser/support/weight.js";
import { median } from "./support/median.js";

/** The first 60 plies of an international game of level 5 against itself. */
const GAME = `34-30 16-21 31-27 21-26 33-28 11-16 38-33 17-22 28x17 12x21 42-38 19-24 30x19 13x24 40-34
  9-13 34-29 14-19 39-34 4-9 36-31 8-12 41-36 18-23 29x18 12x23 47-42 24-29 33x24 20x29x40
  45x34 10-14 44-39 23-28 32x23 21x32x41 46x37 19x28 31-27 14-19 34-30 9-14 38-33 7-12 33x22
  6-11 43-38 12-17 49-44 17x28 30-25 1-7 38-33 3-8 33x22 8-12 42-38 19-23 37-32 12-18`;
const PLIES = GAME.split(/\s+/).length;

async function withGame(page, site) {
  const board = await Analysis.embed(page, site, 'rules="international"');
  for (const name of GAME.split(/[-x\s]+/)) await board.square(name).dispatchEvent("click");
  await board.moveItems.nth(PLIES - 1).waitFor();
  return board;
}

async function withEngine(page, site) {
  const board = await withGame(page, site);
  await board.button("Ir al principio").click();
  await board.button("Motor").click();
  await board.engine.getByRole("button").first().waitFor();
  return board;
}

/** Steps through the game, and returns the milliseconds from each step awaited to its first lines. */
function stepThrough(board, { pause, awaitEach }) {
  return board.root.evaluate(
    async ({ shadowRoot }, { plies, pause, awaitEach }) => {
      const linesShown = () =>
        new Promise((resolve) => {
          const observer = new MutationObserver((changes) => {
            const added = changes.flatMap((change) => [...change.addedNodes]);
            if (!added.some((node) => node.matches?.(".line"))) return;
            observer.disconnect();
            resolve();
          });
          observer.observe(shadowRoot, { childList: true, subtree: true });
        });
      const waits = [];
      for (let ply = 1; ply <= plies; ply += 1) {
        const shown = (awaitEach || ply === plies) && linesShown();
        const start = performance.now();
        shadowRoot.querySelector("[aria-label='Jugada siguiente']").click();
        if (shown) await shown.then(() => waits.push(performance.now() - start));
        await new Promise((resume) => setTimeout(resume, pause));
      }
      return waits;
    },
    { plies: PLIES, pause, awaitEach },
  );
}

/** From a move to the engine's first lines, when it was still busy with the position before. */
export async function firstLines(page, site) {
  const waits = await stepThrough(await withEngine(page, site), { pause: 300, awaitEach: true });
  return { "median, ms": median(waits), "slowest, ms": Math.max(...waits) };
}

/** Stepping as a held key does, with the engine on. Queued work would delay the last lines. */
export async function stepping(page, site) {
  await watchForJank(page);
  const board = await withEngine(page, site);
  await page.evaluate(() => (window.jank.length = 0));
  const [wait] = await stepThrough(board, { pause: 30, awaitEach: false });
  const jank = await page.evaluate(() => window.jank);
  return {
    "tasks over 50 ms": jank.filter(({ entryType }) => entryType === "longtask").length,
    "lines after the last step, ms": wait,
  };
}

/** The whole review, including the worker's start. */
export async function gameReview(page, site) {
  const board = await withGame(page, site);
  await board.button("Revisión").click();
  const start = performance.now();
  await board.review.getByRole("img").waitFor({ timeout: 300_000 });
  const seconds = (performance.now() - start) / 1000;
  return { plies: PLIES, marks: await board.button("Ver qué pasa").count(), seconds };
}
