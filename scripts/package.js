// Zips dist/ as a folder called `damas`, ready to drop into a site.

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";

/** @type {(folder: string) => import("fflate").Zippable} */
const tree = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { withFileTypes: true }).map((entry) => {
      const path = join(folder, entry.name);
      return [entry.name, entry.isDirectory() ? tree(path) : readFileSync(path)];
    }),
  );

writeFileSync("damas.zip", zipSync({ damas: tree("dist") }, { level: 9 }));
console.log("Wrote damas.zip");
