import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { release } from "./support/weight.js";

test.use({ serviceWorkers: "allow" });

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const unplug = (site) => (site.intercept = (request) => request.socket.destroy());

/** A copy of dist/ as a release with another name. */
function nextRelease(folder) {
  cpSync("dist", folder, { recursive: true });
  renameSync(join(folder, release()), join(folder, "release-next"));
  for (const name of ["index.html", "damas.js", "service-worker.js", "manifest.webmanifest"]) {
    writeFileSync(
      join(folder, name),
      readFileSync(join(folder, name), "utf8").replaceAll(release(), "release-next"),
    );
  }
  return folder;
}

test("the page is installable and describes itself", async ({ game, page, context }) => {
  await installed(game.page);
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons, display } = JSON.parse(data);
  expect([display, ...icons.map((icon) => icon.sizes)]).toEqual([
    "standalone",
    "192x192",
    "512x512",
    "512x512",
  ]);
  const preview = await page.locator("meta[property='og:image']").getAttribute("content");
  for (const path of [preview, ...icons.map((icon) => icon.src)]) {
    expect((await page.request.get(new URL(path, page.url()).href)).ok()).toBe(true);
  }
});

test("after one visit, all six rulesets play with no network", async ({ game, page, site }) => {
  await installed(page);
  unplug(site);
  await page.reload();
  await game.ready();
  await game.choose("Tu bando", "Negras");
  for (const name of ["Españolas", "Internacionales", "Brasileñas", "Italianas", "Turcas"]) {
    await game.choose("Reglas", name);
    await expect(game.moveItems).toHaveCount(1);
  }
  await game.choose("Reglas", "Inglesas");
  await game.play("11-15");
  await expect(game.moveItems).toHaveCount(2);
});

test("a deploy is picked up whole, and the game survives it", async ({
  game,
  page,
  site,
}, info) => {
  await installed(page);
  site.deploy(nextRelease(info.outputPath("next")));
  await game.play("21-17");
  await expect(game.moveItems, "the open tab still has its own release").toHaveCount(2);
  const moves = await game.moves();

  await page.reload();
  await expect
    .poll(() =>
      page.evaluate(async () => {
        const { installing, waiting, active } = await navigator.serviceWorker.ready;
        return (await caches.keys()).length === 2 && !installing && !waiting && active.state;
      }),
    )
    .toBe("activated");
  unplug(site);
  await page.reload();
  await game.ready();
  expect(await game.moves()).toEqual(moves);
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  expect(new Set(loaded.flatMap((url) => url.match(/release-\w+/) ?? []))).toEqual(
    new Set(["release-next"]),
  );
});
