import { execFileSync, spawn } from "node:child_process";
import { availableParallelism } from "node:os";
import { Analysis } from "../../tests/browser/support/analysis.js";
import { Board } from "../../tests/browser/support/board.js";
import { RULESETS } from "../../tests/browser/support/fixtures.js";
import { release } from "../../tests/browser/support/weight.js";
import { median } from "./support/median.js";

const NODES = 2_000_000;
const ROUNDS = 5;
const SETTLING_MS = 10_000;

/** Runs in a worker, and searches the opening position with a new engine. */
async function searchInWorker({ data: { assets, rules, nodes } }) {
  const { default: init, Computer } = await import(`${assets}worker.js`);
  const { memory } = await init();
  const weights = await (await fetch(`${assets}weights/${rules}.bin`)).arrayBuffer();
  const computer = new Computer(rules, new Uint8Array(weights));
  const start = performance.now();
  const speed = computer.benchmark(nodes) / (performance.now() - start);
  postMessage({ speed, megabytes: memory.buffer.byteLength / 1e6 });
  computer.free();
}

/** The same search in a worker and in `lab`, turn about: the median ratio of their speeds. */
export async function speed(page, site) {
  const rows = {};
  for (const rules of RULESETS) {
    const fen = await (
      await Board.open(page, site.page(`<damas-game rules="${rules}" level="friend"></damas-game>`))
    ).fen();
    const rounds = [];
    for (let round = 0; round < ROUNDS; round += 1) {
      const said = execFileSync("target/release/lab", ["play", rules, `${NODES}nodes`], {
        input: fen,
        encoding: "utf8",
      });
      const native = said.match(/nodes=(\d+)/)[1] / said.match(/ms=([\d.]+)/)[1];
      const { speed, megabytes } = await page.evaluate(
        ([script, request]) => {
          window.worker ??= new Worker(
            URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
          );
          window.worker.postMessage(request);
          return new Promise((answer) => (window.worker.onmessage = ({ data }) => answer(data)));
        },
        [
          `onmessage = ${searchInWorker}`,
          { assets: `${site.url}${release()}/`, rules, nodes: NODES },
        ],
      );
      rounds.push({ ratio: speed / native, megabytes });
    }
    rows[rules] = {
      "worker / native": median(rounds.map(({ ratio }) => ratio)).toFixed(2),
      "worker MB": rounds.at(-1).megabytes.toFixed(1),
    };
  }
  return rows;
}

/** Difícil's slowest answer in a 10×10 game, in ms, with the CPU free and with it three times overbooked. */
export async function clock(page, site) {
  await page.addInitScript(() => {
    // A move is asked for slice after slice, with the same bytes each time.
    const askedAt = new Map();
    window.waits = new Map();
    window.Worker = class extends Worker {
      postMessage(request) {
        const move = request.join();
        if (!askedAt.has(move)) askedAt.set(move, performance.now());
        const note = () => window.waits.set(move, performance.now() - askedAt.get(move));
        this.addEventListener("message", note, { once: true });
        super.postMessage(request);
      }
    };
  });
  const rows = {};
  for (const [load, hogs] of [
    ["free", 0],
    ["busy", 3 * availableParallelism()],
  ]) {
    const game = await Board.open(
      page,
      site.page(
        `<damas-game rules="international" level="hard" storage-key="${load}"></damas-game>`,
      ),
    );
    const children = Array.from({ length: hogs }, () =>
      spawn(process.execPath, ["-e", "for (;;);"], { timeout: 180_000 }),
    );
    await game.playToTheEnd().finally(() => children.forEach((child) => child.kill()));
    const waits = await page.evaluate(() => [...window.waits.values()]);
    rows[load] = { moves: waits.length, slowest: Math.round(Math.max(...waits)) };
  }
  return rows;
}

/** The worker's bytes of memory, once they have stopped growing. */
async function settledMemory(page, site, before = 0) {
  await page.waitForTimeout(SETTLING_MS);
  const bytes = await page.workers()[0].evaluate(async (url) => {
    const { default: init } = await import(url);
    return (await init()).memory.buffer.byteLength;
  }, `${site.url}${release()}/worker.js`);
  return bytes === before ? bytes : settledMemory(page, site, bytes);
}

/** The worker's memory in MB, near an ending that can reach every part and in one of five kings. */
export async function workerMemory(page, site) {
  const positions = { "every part": "W:W29-32:B1-4", "five kings": "W:WK29,K30,K31:BK2,K3" };
  const rows = {};
  for (const rules of ["spanish", "english"]) {
    rows[rules] = {};
    for (const [name, position] of Object.entries(positions)) {
      site.requests.length = 0;
      const board = await Analysis.embed(page, site, `rules="${rules}" position="${position}"`);
      const motor = board.button("Motor");
      if ((await motor.getAttribute("aria-pressed")) !== "true") await motor.click();
      const bytes = await settledMemory(page, site);
      const parts = site.requests.filter((url) => url.includes(`endings/${rules}/`)).length;
      rows[rules][name] = `${Math.round(bytes / 1e6)}, with ${parts} parts`;
    }
  }
  return rows;
}
