import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { Site } from "../../tests/browser/support/site.js";

/** Lighthouse's default suits a fast desktop. It advises 2 where its CPU index is 1,000–1,500. */
const CPU_SLOWDOWNS = [4, 2];

/** Lighthouse's mobile scores, from a host that compresses. */
export async function lighthouse() {
  const folder = mkdtempSync(join(tmpdir(), "damas-"));
  cpSync("dist", folder, { recursive: true });
  for (const name of readdirSync(folder, { recursive: true })) {
    const path = join(folder, name);
    if (/\.(html|js|wasm|svg)$/.test(name))
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
  }
  const site = await Site.start(folder);
  const rows = {};
  for (const slowdown of CPU_SLOWDOWNS) rows[`${slowdown}×`] = await audit(site.url, slowdown);
  site.stop();
  rmSync(folder, { recursive: true });
  return rows;
}

async function audit(url, slowdown) {
  const sandbox = process.getuid?.() === 0 ? "--no-sandbox" : "";
  const options = [
    "--quiet",
    "--output=json",
    "--no-enable-error-reporting",
    `--throttling.cpuSlowdownMultiplier=${slowdown}`,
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
    "largest paint": audits["largest-contentful-paint"].displayValue,
    blocking: audits["total-blocking-time"].displayValue,
    "CPU index": environment.benchmarkIndex,
  };
}
