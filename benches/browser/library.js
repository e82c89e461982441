import { Board } from "../../tests/browser/support/board.js";
import { Library } from "../../tests/browser/support/library.js";
import { median } from "./support/median.js";

const GAMES = 10_000;
const LINES = 20;
const ROUNDS = 9;

/** Whole random games as PDN. Their moves repeat, but each has its own tags. */
async function collection(page, site) {
  const lines = [];
  for (let seed = 1; seed <= LINES; seed += 1) {
    const html = `<damas-game level="friend" storage-key="${seed}" hidden></damas-game>`;
    const game = await Board.open(page, site.page(html));
    await game.playToTheEnd(seed);
    lines.push(await game.moves());
  }
  const game = (_, n) =>
    `[Event "Torneo ${n % 97}"]\n[Date "${1900 + (n % 120)}.05.17"]\n[White "Jugadora ${n}"]\n` +
    `[Black "Jugador ${n % 613}"]\n1. ${lines[n % LINES].join(" ")} *\n`;
  return {
    text: Array.from({ length: GAMES }, game).join("\n"),
    plies: lines.flat().length / LINES,
  };
}

/** Milliseconds from adding an element to a fresh page until it has drawn `selector`. */
async function opening(page, site, html, selector) {
  await page.goto(site.page(""));
  return page.evaluate(
    async ([html, selector]) => {
      const [main, start] = [document.querySelector("main"), performance.now()];
      main.innerHTML = html;
      while (!main.firstChild.shadowRoot?.querySelector(selector))
        await new Promise((resume) => setTimeout(resume));
      await new Promise(requestAnimationFrame);
      return performance.now() - start;
    },
    [html, selector],
  );
}

/** Milliseconds from pressing the explorer's button until it lists the first moves. */
async function exploring(page, site, key) {
  const html = `<damas-analysis storage-key="${key}"></damas-analysis>`;
  const board = await Board.open(page, site.page(html), "damas-analysis");
  await board.button("Menú").click();
  return board.button("Explorador").evaluate(async (button) => {
    const [root, start] = [button.getRootNode(), performance.now()];
    button.click();
    while (!root.querySelector("tbody tr")) await new Promise((resume) => setTimeout(resume));
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
  });
}

/** Each screen's opening with 10,000 games against one, the wasm's loading included. */
export async function library(page, site) {
  const { text, plies } = await collection(page, site);
  for (const key of ["many", "one"]) {
    const html = `<damas-game level="friend" storage-key="${key}"></damas-game>`;
    await (await Board.open(page, site.page(html))).play("22-18");
  }
  await Library.open(page, site.page('<damas-library storage-key="one"></damas-library>'));
  const list = await Library.open(
    page,
    site.page('<damas-library storage-key="many"></damas-library>'),
  );
  await page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries())
        window.longest = Math.max(window.longest, duration);
    }).observe({ type: "longtask" });
  });
  await list.button("Importar").click();
  const start = performance.now();
  await list.give("torneos.pdn", text);
  await list.status.getByText("Se han importado 10").waitFor({ timeout: 600_000 });
  console.log(
    `Imported ${(text.length / 1e6).toFixed(1)} MB, ${plies} plies a game, in`,
    `${((performance.now() - start) / 1000).toFixed(1)} s. Longest task:`,
    `${await page.evaluate(() => window.longest)} ms`,
  );

  const table = {};
  const element = (tag, key) => `<${tag} storage-key="${key}"></${tag}>`;
  for (const [name, measure] of Object.entries({
    board: (key) => opening(page, site, element("damas-game", key), "[data-move]"),
    list: (key) => opening(page, site, element("damas-library", key), "[data-game]"),
    explorer: (key) => exploring(page, site, key),
  })) {
    const times = { many: [], one: [] };
    for (let round = 0; round < ROUNDS; round += 1) {
      for (const key of Object.keys(times)) times[key].push(await measure(key));
    }
    const [many, one] = [median(times.many), median(times.one)];
    table[name] = {
      "10,000 games, ms": Math.round(many),
      "one, ms": Math.round(one),
      ratio: +(many / one).toFixed(2),
    };
  }
  return table;
}
