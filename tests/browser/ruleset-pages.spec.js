import { readdirSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { Window } from "happy-dom";
import { describe, sitemap } from "../../scripts/search-engines.js";
import { Board, RULESET_PAGES, expect, test } from "./support/fixtures.js";
import { release } from "./support/weight.js";

const structuredData = (script) => JSON.parse(script)["@graph"];

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("each page has its own title, its rules, diagrams and questions, and links to the rest", async ({
    page,
    site,
  }) => {
    const seen = new Set();
    for (const folder of Object.values(RULESET_PAGES)) {
      await page.goto(site.url + folder);
      const name = await page.locator("h1").textContent();
      await expect(page).toHaveTitle(new RegExp(`^${name}: `));
      seen.add(name).add(await page.locator("[name=description]").getAttribute("content"));
      await expect(page.getByRole("heading", { name: `Reglas de las ${name}` })).toBeVisible();
      for (const chapter of ["El peón", "Ejemplo:", "otros reglamentos", "en un club"]) {
        await expect(page.getByRole("heading", { name: chapter }).first()).toBeVisible();
      }

      const diagrams = page.getByRole("img", { name: `Diagrama de ${name}` });
      expect(await diagrams.count()).toBeGreaterThanOrEqual(8);
      expect(await diagrams.first().evaluate((image) => image.naturalWidth)).toBeGreaterThan(800);

      const links = await page.locator("main li a").evaluateAll((all) => all.map((it) => it.href));
      const others = Object.values(RULESET_PAGES).filter((other) => other !== folder);
      expect(links).toEqual(others.map((other) => site.url + other));

      const data = structuredData(await page.locator("[type='application/ld+json']").textContent());
      const { mainEntity } = data.find((item) => item["@type"] === "FAQPage");
      await expect(page.locator(".faq summary")).toHaveText(mainEntity.map((it) => it.name));
    }
    expect(seen.size).toBe(12);
  });

  test("the home page leads to each, and the Spanish one tells of the «forzosa»", async ({
    page,
    site,
  }) => {
    await page.goto(site.url);
    await expect(page.locator("footer a[href^='damas-']")).toHaveCount(6);
    await page.locator("footer").getByRole("link", { name: "Damas españolas" }).click();
    await expect(page.getByText(/«forzosa».*tres damas contra una.*doce jugadas/)).toBeVisible();
  });
});

for (const [rules, folder] of Object.entries(RULESET_PAGES)) {
  test(`${folder} is painted with its own board, which then plays`, async ({ page, site }) => {
    const failed = [];
    page.on("response", (response) => response.ok() || failed.push(response.url()));
    const resume = site.hold(/\.wasm/);
    await page.goto(site.url + folder, { waitUntil: "commit" });
    const picture = page.locator(".painted");
    await expect(picture.locator(`[data-rules="${rules}"]`).first()).toBeVisible();
    await expect(picture.locator(".failed, .error")).toHaveCount(0);
    expect(await picture.evaluate((it) => it.getAnimations({ subtree: true }).length)).toBe(0);
    resume();

    const game = await new Board(page.locator("damas-game")).ready();
    await expect(picture).toHaveCount(0);
    await expect(page.locator("select#rules")).toHaveValue(rules);
    // In English the computer opens.
    if (rules === "english") await expect(game.moveItems).toHaveCount(1);
    else {
      await game.play({ international: "31-26", turkish: "a3-a4" }[rules] ?? "21-17");
      await expect(game.moveItems).toHaveCount(2);
    }
    expect(failed).toEqual([]);
  });
}

test("where the computer opens, the first paint says so and stays the largest", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 412, height: 823 });
  await page.addInitScript(() => {
    const note = (list) => (window.largest = list.getEntries().at(-1).startTime);
    new PerformanceObserver(note).observe({ type: "largest-contentful-paint" });
  });
  const resume = site.hold(/\.wasm/);
  await page.goto(site.url + RULESET_PAGES.english);
  const game = new Board(page.locator("damas-game"));
  await expect(game.status).toContainText("Empiezan las negras, y tú llevas las blancas.");
  await page.waitForFunction(() => window.largest);
  const resumed = await page.evaluate(() => performance.now());
  resume();
  await expect(game.moveItems).toHaveCount(1);
  await page.screenshot();
  expect(await page.evaluate(() => window.largest)).toBeLessThan(resumed);
});

test("a printed ruleset's page has the diagrams that were out of sight", async ({ page, site }) => {
  await page.goto(site.url + RULESET_PAGES.spanish);
  const last = page.locator("figure img").last();
  await expect(last).toHaveJSProperty("complete", false);
  await page.pdf();
  await expect(last).toHaveJSProperty("complete", true);
});

test("a ruleset's page has the games and the views of the home page", async ({ page, site }) => {
  const turkish = await Board.open(page, site.url + RULESET_PAGES.turkish);
  await turkish.play("a3-a4");
  await expect(turkish.moveItems).toHaveCount(2);
  const moves = await turkish.moves();
  await page.getByRole("link", { name: "Haz el curso" }).click();
  await expect(page.locator('#aprender [data-square="a1"]').first()).toBeVisible();

  const home = await Board.open(page, site.url);
  await home.choose("Reglas", "Turcas");
  await expect.poll(() => home.moves()).toEqual(moves);
});

test("a ruleset's page plays on a host that drops the final slash", async ({ page, site }) => {
  const game = await Board.open(page, site.url + RULESET_PAGES.turkish.slice(0, -1));
  await game.play("a3-a4");
  await expect(game.moveItems).toHaveCount(2);
  await page.locator("footer").getByRole("link", { name: "Portada" }).click();
  await expect(page).toHaveURL(site.url);
});

test("a ruleset's page is accessible, and fits a phone", async ({ page, site }) => {
  await Board.open(page, site.url + RULESET_PAGES.international);
  for (const [colorScheme, width] of [
    ["light", 1280],
    ["dark", 320],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 700 });
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    ).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      width,
    );
  }
});

test("the longest name leaves the header as high as the home page's", async ({ page, site }) => {
  const heights = async (folder) => {
    await Board.open(page, site.url + folder);
    const found = [];
    for (const width of [780, 1160, 1400]) {
      await page.setViewportSize({ width, height: 700 });
      found.push((await page.getByRole("banner").boundingBox()).height);
    }
    return found;
  };
  expect(await heights(RULESET_PAGES.international)).toEqual(await heights(""));
});

test("the wasm that writes the articles is not published", () => {
  expect(readdirSync(`dist/${release()}`).filter((name) => name.startsWith("pages"))).toEqual([]);
});

test("a known address gives canonical links, a trail and a sitemap, and an unknown one none", () => {
  const article = { folder: "damas-turcas", name: "Damas turcas", questions: [] };
  const described = (address) => {
    const { document } = new Window();
    document.head.innerHTML = '<meta name="description" content="Juega">';
    describe((selector) => document.querySelector(selector), address, article);
    const data = structuredData(document.querySelector("script").textContent);
    return [
      document.querySelector("[rel=canonical]")?.getAttribute("href"),
      data.flatMap((item) => item.itemListElement ?? []).map(({ item }) => item),
    ];
  };
  const [home, own] = ["https://example.org/damas/", "https://example.org/damas/damas-turcas/"];
  expect(described(home)).toEqual([own, [home, own]]);
  expect(described("")).toEqual([undefined, []]);
  expect(sitemap(home, [article]).match(/(?<=<loc>)[^<]+/g)).toEqual([home, own]);
});
