import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Board } from "./board.js";
import { FOLDER } from "./site.js";

export const release = () => readdirSync("dist").find((name) => name.startsWith("release-"));

/** The gzipped size of some files of dist/, in kB. */
export const kilobytes = (paths) =>
  paths.reduce((sum, path) => sum + gzipSync(readFileSync(`dist/${path}`)).length, 0) / 1000;

export const workerCode = () =>
  kilobytes(["computer.js", "worker.js", "worker_bg.wasm"].map((name) => `${release()}/${name}`));

export const workerData = (rules) => kilobytes([`${release()}/weights/${rules}.bin`]);

/** All that the full page fetches until its board is playable, in kB gzipped. */
export async function firstLoad(page, site) {
  site.requests.length = 0;
  await Board.open(page, site.url);
  return kilobytes(
    [...new Set(site.requests)].map((path) => path.slice(FOLDER.length) || "index.html"),
  );
}

/** Records the page's layout shifts and long tasks from its start, in `window.jank`. */
export const watchForJank = (page) =>
  page.addInitScript(() => {
    window.jank = [];
    const entryTypes = ["layout-shift", "longtask"];
    new PerformanceObserver((list) =>
      window.jank.push(...list.getEntries().map((entry) => entry.toJSON())),
    ).observe({ entryTypes });
  });
