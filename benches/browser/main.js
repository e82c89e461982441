// Measures dist/ in Chromium. Name some of the benchmarks to run only those.

import { chromium } from "@playwright/test";
import { Site } from "../../tests/browser/support/site.js";
import * as engine from "./engine.js";
import { lighthouse } from "./lighthouse.js";
import * as page from "./page.js";

const BENCHMARKS = { ...page, ...engine, lighthouse };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !(name in BENCHMARKS));
if (unknown) {
  console.error(
    `No benchmark is called ${unknown}. There are: ${Object.keys(BENCHMARKS).join(", ")}`,
  );
  process.exit(2);
}

const site = await Site.start();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
for (const name of names) {
  const tab = await browser.newPage({ serviceWorkers: "block" });
  console.log(`\n${name}`);
  console.table(await BENCHMARKS[name](tab, site));
  await tab.close();
}
await browser.close();
site.stop();
