import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { RULESET_PAGES } from "../../tests/browser/support/fixtures.js";
import { median } from "./support/median.js";

// Blocking time varies tenfold between runs on two cores, so a median of few is luck.
const RUNS = 9;

/** Lighthouse at its default mobile settings: each run, and the median of each column. */
export async function lighthouse(_tab, site) {
  const runs = await audits(site.url);
  return { ...runs, median: medians(runs) };
}

/** The same for each ruleset's page: the medians, and the lowest score for performance. */
export async function rulesetPages(_tab, site) {
  const table = {};
  for (const folder of Object.values(RULESET_PAGES)) {
    const runs = await audits(site.url + folder);
    table[folder] = { ...medians(runs), lowest: Math.min(...runs.map((run) => run.performance)) };
  }
  return table;
}

async function audits(url) {
  const runs = [];
  while (runs.length < RUNS) runs.push(await audit(url));
  return runs;
}

const medians = (runs) =>
  Object.fromEntries(
    Object.keys(runs[0]).map((column) => [column, median(runs.map((run) => run[column]))]),
  );

async function audit(url) {
  const sandbox = process.getuid?.() === 0 ? "--no-sandbox" : "";
  const options = [
    "--quiet",
    "--output=json",
    "--no-enable-error-reporting",
    `--chrome-flags=--headless --disable-background-networking ${sandbox}`,
  ];
  const env = { ...process.env, CHROME_PATH: process.env.CHROMIUM };
  const { stdout } = await promisify(execFile)("npx", ["--yes", "lighthouse@12", url, ...options], {
    env,
    maxBuffer: 1e8,
  });
  const { categories, audits, environment } = JSON.parse(stdout);
  return {
    ...Object.fromEntries(
      Object.values(categories).map(({ id, score }) => [id, Math.round(score * 100)]),
    ),
    "largest paint, ms": Math.round(audits["largest-contentful-paint"].numericValue),
    "blocking, ms": Math.round(audits["total-blocking-time"].numericValue),
    shift: Number(audits["cumulative-layout-shift"].numericValue.toFixed(3)),
    "CPU index": environment.benchmarkIndex,
  };
}
