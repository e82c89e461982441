// Trunk's last step. It moves a release's files into one folder named after their contents, so
// that no cache can mix two releases, and leaves at the top only what needs a lasting address.

import { createHash } from "node:crypto";
import {
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, sep } from "node:path";

const LASTING = [
  "index.html",
  "service-worker.js",
  "manifest.webmanifest",
  "social.png",
  "LICENSE",
];
const TEMPLATES = ["index.html", "service-worker.js", "manifest.webmanifest"];

process.chdir(String(process.env.TRUNK_STAGING_DIR));

// Yew marks elements with numbers that every copy of it counts from zero. The PDN reader sits inside
// the game, so with the same names a click in one would also press a button of the other.
const extras = readFileSync("extras.js", "utf8");
if (!extras.includes("__yew_")) throw new Error("Yew no longer marks elements as __yew_*");
writeFileSync("extras.js", extras.replaceAll("__yew_", "__yew_extras_"));

const files = readdirSync(".", { recursive: true, encoding: "utf8" })
  .filter((path) => statSync(path).isFile())
  .map((path) => path.replaceAll(sep, "/"))
  .sort();

const hash = createHash("sha256");
for (const path of files) hash.update(path).update(readFileSync(path));
const release = `release-${hash.digest("hex").slice(0, 10)}`;

const versioned = files.filter((path) => !LASTING.includes(path));
for (const path of versioned) {
  mkdirSync(dirname(`${release}/${path}`), { recursive: true });
  renameSync(path, `${release}/${path}`);
}
for (const entry of readdirSync(".", { withFileTypes: true })) {
  if (entry.isDirectory() && entry.name !== release) rmSync(entry.name, { recursive: true });
}

// Social networks want an absolute address for the preview image.
const site = process.env.SITE_URL?.replace(/\/?$/, "/") ?? "";
for (const path of TEMPLATES) {
  const text = readFileSync(path, "utf8")
    .replaceAll("__RELEASE__", release)
    .replaceAll("__FILES__", versioned.join(" "))
    .replaceAll("__SITE__", site);
  writeFileSync(path, text);
}
writeFileSync("damas.js", `import "./${release}/damas.js";\n`);
