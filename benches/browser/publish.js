import { median } from "./support/median.js";

const DIAGRAM = `<damas-diagram rules="international" arrows="32-28 19-23" marks="28 23"
  caption="La posición inicial"></damas-diagram>`;
const RUNS = 7;

/** Milliseconds from the start of a visit until every diagram has been painted. */
async function visit(page, address, diagrams) {
  await page.goto(address, { waitUntil: "commit" });
  return page.evaluate(async (diagrams) => {
    const drawn = () =>
      [...document.querySelectorAll("damas-diagram")].filter((diagram) =>
        diagram.shadowRoot?.querySelector("svg"),
      );
    const frame = () => new Promise(requestAnimationFrame);
    while (document.readyState !== "complete" || drawn().length < diagrams) await frame();
    await frame();
    return performance.now();
  }, diagrams);
}

/** What fifty 10×10 diagrams add to an article, their wasm included: medians of visits in turn. */
export async function diagrams(page, site) {
  let workers = 0;
  page.on("worker", () => (workers += 1));
  const articles = [0, 1, 50].map((count) => ({
    count,
    address: site.page(`<p>Un párrafo.</p>${DIAGRAM.repeat(count)}`),
    times: [],
  }));
  for (let run = 0; run < RUNS; run += 1) {
    for (const { count, address, times } of articles) times.push(await visit(page, address, count));
  }
  const [none, one, fifty] = articles.map(({ times }) => median(times));
  return {
    "no diagram, ms": Math.round(none),
    "one adds, ms": Math.round(one - none),
    "fifty add, ms": Math.round(fifty - none),
    "fifty to one": Number(((fifty - none) / (one - none)).toFixed(1)),
    workers,
  };
}
