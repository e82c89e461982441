import { readFileSync } from "node:fs";
import { Board, expect, replaceWorker, test } from "./support/fixtures.js";

const KEY = "damas::game:spanish";
const fixture = (name) => readFileSync(`tests/fixtures/saves/${name}.json`, "utf8");
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function reloadWith(game, entries) {
  await game.page.evaluate((entries) => Object.assign(localStorage, entries), entries);
  await game.page.reload();
  await game.ready();
}

test("each ruleset keeps its game, opponent and side through switches and reloads", async ({
  game,
}) => {
  await game.choose("Rival", "Un amigo");
  await game.play("22-18 11-14");
  await game.choose("Reglas", "Turcas");
  await game.choose("Rival", "Fácil");
  await game.choose("Tu bando", "Negras");
  await expect(game.moveItems).toHaveCount(1);
  const turkish = await game.moves();

  await reloadWith(game, {});
  expect(await game.moves()).toEqual(turkish);
  await expect(game.root.getByRole("combobox", { name: "Tu bando" })).toHaveValue("black");
  await game.choose("Reglas", "Españolas");
  expect(await game.moves()).toEqual(["22-18", "11-14"]);
  await expect(game.root.getByRole("combobox", { name: "Rival" })).toHaveValue("friend");
});

test("a reload halfway through a multiple capture goes back to its start", async ({ game }) => {
  const save = JSON.parse(fixture("game-v1"));
  Object.assign(save.data.game, { start: "W:W22,32:B1,10,18", moves: "", undone: "" });
  await reloadWith(game, { [KEY]: JSON.stringify(save) });
  await game.play("22x13");
  await reloadWith(game, {});
  expect(await game.squaresWith("[data-piece]")).toEqual(["1", "10", "18", "22", "32"]);
});

test("a reload on the computer's turn resumes it", async ({ game, site }) => {
  replaceWorker(site, "");
  await game.play("21-17");
  site.intercept = () => false;
  await reloadWith(game, {});
  await expect(game.moveItems).toHaveCount(2);
});

test("a version 1 save opens whole", async ({ game }) => {
  await reloadWith(game, { [KEY]: fixture("game-v1") });
  await game.button("Rehacer").click();
  expect(await game.moves()).toEqual(["22-18", "11-14", "18x11", "7x14", "21-17", "12-16"]);
});

for (const [kind, text, message] of [
  ["damaged", fixture("game-v1").slice(0, 80), "dañados"],
  ["newer", '{"version":99}', "versión más reciente"],
]) {
  test(`a ${kind} save is explained and kept aside`, async ({ game, page }) => {
    await game.choose("Reglas", "Inglesas");
    await expect(game.moveItems).toHaveCount(1);
    await game.choose("Reglas", "Españolas");
    const english = (await stored(page))["damas::game:english"];
    await reloadWith(game, { [KEY]: text });
    await expect(game.status).toContainText(message);
    await game.play("21-17");
    await expect
      .poll(() => stored(page))
      .toMatchObject({
        [KEY]: expect.stringContaining("21-17"),
        [`${KEY}:aside:1`]: text,
        "damas::game:english": english,
      });
  });
}

test("a damaged save that there is no room to copy is not overwritten", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (key.includes("aside")) throw new DOMException("full", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  });
  await reloadWith(game, { [KEY]: "{roto" });
  await game.play("21-17");
  await expect(game.status).toContainText("no se está guardando");
  expect((await stored(page))[KEY]).toBe("{roto");
});

for (const [kind, script] of Object.entries({
  denied: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
})) {
  test(`with storage ${kind}, play goes on and the visitor is told once`, async ({
    embed,
    page,
  }) => {
    await page.addInitScript(script);
    const game = await embed('level="friend"');
    await game.play("21-17");
    await expect(game.status).toContainText("la partida no se está guardando");
    await game.button("Entendido").click();
    await game.play("12-16");
    await game.choose("Reglas", "Turcas");
    await game.choose("Reglas", "Españolas");
    expect(await game.moves()).toEqual(["21-17", "12-16"]);
    await expect(game.status).not.toContainText("guardando");
  });
}

test("two tabs follow each other's moves, and the computer answers once", async ({
  game,
  context,
  site,
}) => {
  const other = await Board.open(await context.newPage(), site.url);
  await game.play("21-17");
  await expect(other.moveItems).toHaveCount(2);
  expect(await other.moves()).toEqual(await game.moves());
  await expect(other.status).toContainText("otra pestaña");
});

test("a tab that missed the other's move overwrites nothing", async ({ game, context, site }) => {
  await game.choose("Rival", "Un amigo");
  const page = await context.newPage();
  await page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  const asleep = await Board.open(page, site.url);
  await game.play("21-17");
  await expect.poll(async () => (await stored(page))[KEY]).toContain("21-17");
  await asleep.play("24-20");
  await expect(asleep.status).toContainText("había cambiado en otra pestaña");
  expect(await asleep.moves()).toEqual(["21-17"]);
  await asleep.button("Recuperar las jugadas sustituidas").click();
  expect(await asleep.moves()).toEqual(["24-20"]);
});
