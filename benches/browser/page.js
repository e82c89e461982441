import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { Board } from "../../tests/browser/support/board.js";
import { RULESETS } from "../../tests/browser/support/fixtures.js";
import { Site } from "../../tests/browser/support/site.js";
import {
  firstLoad,
  release,
  watchForJank,
  workerCode,
  workerData,
} from "../../tests/browser/support/weight.js";

/** In kB gzipped. */
export async function size(page, site) {
  return {
    "first load": await firstLoad(page, site),
    "worker code": workerCode(),
    ...Object.fromEntries(RULESETS.map((rules) => [`${rules} weights`, workerData(rules)])),
  };
}

/** Long tasks and layout shifts on the page's thread, over a whole 10×10 game. */
export async function smoothness(page, site) {
  await watchForJank(page);
  const game = await Board.open(page, site.url);
  await game.choose("Reglas", "Internacionales");
  await page.waitForTimeout(1000);
  await page.evaluate(() => (window.jank.length = 0));
  await game.playToTheEnd();
  const jank = await page.evaluate(() => window.jank);
  const tasks = jank.filter(({ entryType }) => entryType === "longtask");
  return {
    plies: (await game.moves()).length,
    "tasks over 50 ms": tasks.length,
    "longest of those, ms": Math.max(0, ...tasks.map(({ duration }) => duration)),
    "layout shift": jank.reduce((sum, { value = 0 }) => sum + value, 0),
  };
}

/** What the page holds after 100 games, as a ratio to what it held after 10. */
export async function memory(page, site) {
  const game = await Board.open(page, site.page('<damas-game level="friend"></damas-game>'));
  const devtools = await page.context().newCDPSession(page);
  const held = async () => {
    await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const wasm = await page.evaluate(
      async (url) => (await (await import(url)).default()).memory.buffer.byteLength,
      `${site.url}${release()}/app.js`,
    );
    return {
      heap: (await devtools.send("Runtime.getHeapUsage")).usedSize,
      wasm,
      nodes,
      jsEventListeners,
    };
  };
  let early;
  for (let played = 1; played <= 100; played += 1) {
    await game.playToTheEnd(played);
    await game.button("Nueva partida").click();
    if (played === 10) early = await held();
  }
  return Object.fromEntries(
    Object.entries(await held()).map(([name, late]) => [name, late / early[name]]),
  );
}

/** Lighthouse's mobile scores, from a host that compresses. */
export async function lighthouse() {
  const folder = mkdtempSync(join(tmpdir(), "damas-"));
  cpSync("dist", folder, { recursive: true });
  for (const name of readdirSync(folder, { recursive: true }).filter((name) =>
    /\.(html|js|wasm|svg)$/.test(name),
  )) {
    writeFileSync(join(folder, `${name}.gz`), gzipSync(readFileSync(join(folder, name))));
  }
  const site = await Site.start(folder);
  const flags = [
    "--headless",
    "--disable-background-networking",
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  const { stdout } = await promisify(execFile)(
    "npx",
    [
      "--yes",
      "lighthouse@12",
      site.url,
      "--quiet",
      "--output=json",
      "--no-enable-error-reporting",
      `--chrome-flags=${flags.join(" ")}`,
    ],
    { env: { ...process.env, CHROME_PATH: process.env.CHROMIUM }, maxBuffer: 1e8 },
  );
  site.stop();
  rmSync(folder, { recursive: true });
  const { categories, audits } = JSON.parse(stdout);
  const metrics = ["largest-contentful-paint", "total-blocking-time", "cumulative-layout-shift"];
  return Object.fromEntries([
    ...Object.values(categories).map(({ id, score }) => [id, Math.round(score * 100)]),
    ...metrics.map((id) => [id, audits[id].displayValue]),
  ]);
}
