import { WORKED_EXAMPLE, expect, replaceWorker, test } from "./support/fixtures.js";

const DOUBLE = 'level="friend" position="W:W22,32:B1,10,18"';

test("the page opens on a Spanish game against Medio, and the computer answers", async ({
  game,
}) => {
  await expect(game.root).toContainText("Aún no hay jugadas");
  await expect(game.root.getByRole("combobox", { name: "Reglas" })).toHaveValue("spanish");
  await expect(game.root.getByRole("combobox", { name: "Rival" })).toHaveValue("medium");
  await game.play("21-17");
  await expect(game.moveItems).toHaveCount(2);
  await expect(game.moveItems.first()).toHaveText("21–17");
  await expect(game.status).toContainText(/Te toca.*Las negras mueven de \d+ a \d+/);
});

test("a refused capture says which law forbids it", async ({ embed }) => {
  const game = await embed(`position="${WORKED_EXAMPLE}" level="friend"`);
  expect(await game.squaresWith(".must-capture")).toEqual(["22"]);
  await game.play("22");
  expect(await game.squaresWith("[data-target]")).toEqual(["15"]);
  await game.play("13");
  await expect(game.status).toContainText(/Ese movimiento no está permitido.*ley de calidad/);
  await game.play("15");
  expect(await game.fen()).toBe("B:W15,25,27,29,30,31:B1,2,3,6,18");
  await expect(game.root).toContainText(/5 piezas.*6 piezas/);
});

test("a multiple capture is entered by keyboard alone, and Esc cancels it halfway", async ({
  embed,
  page,
}) => {
  const game = await embed(`${DOUBLE} locked`);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await expect(game.root.locator("[data-square]:focus")).toHaveCount(1);
  await game.type("22x13");
  await expect(game.square(13)).toHaveAttribute("data-piece", "w");
  await page.keyboard.press("Escape");
  await expect(game.square(22)).toHaveAttribute("data-piece", "w");
  for (const name of [22, 13, 6]) {
    await game.walkTo(name);
    await page.keyboard.press("Space");
  }
  expect(await game.moves()).toEqual(["22x13x6"]);
});

test("a piece is dragged jump by jump, and a bad drop puts it back", async ({ embed }) => {
  const game = await embed(DOUBLE);
  await game.square(32).dragTo(game.square(28));
  await expect(game.status).toContainText("Capturar es obligatorio");
  await expect(game.square(32).locator(".piece")).toHaveCSS("translate", "none");
  await game.square(22).dragTo(game.square(13));
  await game.square(13).dragTo(game.square(6));
  expect(await game.moves()).toEqual(["22x13x6"]);
});

test("a capture is animated through each landing", async ({ embed, page }) => {
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (keyframes, options) {
      if (this.matches(".piece")) window.way = keyframes.map((frame) => frame.transform);
      return animate.call(this, keyframes, options);
    };
  });
  const game = await embed(DOUBLE);
  await game.play("22x13x6");
  await game.button("Deshacer").click();
  await game.button("Rehacer").click();
  await expect
    .poll(() => page.evaluate(() => window.way))
    .toEqual(["translate(0%, 400%)", "translate(-200%, 200%)", "translate(0%, 0%)"]);
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test("the whole board is on the first screen, and takes taps", async ({ game, page }) => {
    await game.choose("Reglas", "Internacionales");
    await expect(game.root.getByRole("grid")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await game.square(32).tap();
    await game.square(28).tap();
    await expect(game.moveItems.first()).toHaveText("32–28");
  });

  test("a finger drags a piece", async ({ game, page, context }) => {
    const devtools = await context.newCDPSession(page);
    const touch = async (type, name) => {
      const box = name && (await game.square(name).boundingBox());
      const touchPoints = box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : [];
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", 22);
    await touch("touchMove", 18);
    await touch("touchEnd");
    await expect(game.moveItems.first()).toHaveText("22–18");
  });
});

test("undo and redo go from one of the visitor's turns to another", async ({ game }) => {
  await game.play("21-17");
  await expect(game.moveItems).toHaveCount(2);
  const played = await game.moves();
  await game.button("Deshacer").click();
  await expect(game.moveItems).toHaveCount(0);
  await game.button("Rehacer").click();
  expect(await game.moves()).toEqual(played);
});

for (const [what, interrupt] of Object.entries({
  undo: (game) => game.button("Deshacer").click(),
  "a new ruleset": (game) => game.choose("Reglas", "Italianas"),
  "a new game": async (game) => {
    await game.button("Nueva partida").click();
    await game.button("Empezar de nuevo").click();
  },
})) {
  test(`${what} cancels the search by ending its worker`, async ({ game, page, site }) => {
    replaceWorker(site, 'postMessage("ready"); onmessage = () => { for (;;); };');
    await game.play("21-17");
    await expect(game.status).toContainText("El ordenador está pensando");
    await expect.poll(() => page.workers().length).toBe(1);
    await interrupt(game);
    await expect.poll(() => page.workers().length).toBe(0);
    await expect(game.status).toContainText("Te toca");
    await expect(game.moveItems).toHaveCount(0);
  });
}

test("the answer to a move that was undone is never played", async ({ game, page }) => {
  await game.choose("Rival", "Difícil");
  await game.root.evaluate(async ({ shadowRoot }) => {
    for (const selector of ["[data-square='21']", "[data-square='17']", "button:has(.icon)"]) {
      shadowRoot.querySelector(selector).click();
      await new Promise((resume) => setTimeout(resume, 50));
    }
  });
  await page.waitForTimeout(1500);
  await expect(game.moveItems).toHaveCount(0);
});

test("a game in progress is not lost to one click", async ({ embed, page }) => {
  const game = await embed('level="friend"');
  await game.play("21-17");
  await game.button("Nueva partida").click();
  await page.keyboard.press("Escape");
  await expect(game.button("Nueva partida")).toBeFocused();
  expect(await game.moves()).toEqual(["21-17"]);
});

test("playing black turns the board, and it can be flipped back", async ({ game }) => {
  const topLeft = game.root.locator("[data-square]").first();
  await game.choose("Tu bando", "Negras");
  await expect(topLeft).toHaveAttribute("data-square", "32");
  await expect(game.moveItems).toHaveCount(1);
  await game.button("Girar tablero").click();
  await expect(topLeft).toHaveAttribute("data-square", "1");
});

test("the computer accepts a draw only when it is not ahead", async ({ embed }) => {
  const behind = await embed('position="W:W29:B1,2,3,4,5,6"');
  await behind.button("Ofrecer tablas").click();
  await expect(behind.status).toContainText("El ordenador rechaza las tablas");
  const ahead = await embed('position="W:W27,28,29,30,31,32:B1"');
  await ahead.button("Ofrecer tablas").click();
  await expect(ahead.status).toContainText(/^Tablas/);
});

test("resigning shows the result and its reason", async ({ game }) => {
  await game.button("Abandonar").click();
  await game.button("Sí, abandonar").click();
  await expect(game.status).toContainText(/ganan las negras.*Las blancas han abandonado/);
});

test("the club option renames the squares on screen only", async ({ embed }) => {
  const game = await embed('level="friend"');
  await game.unfold("Opciones");
  await game.root.getByLabel("Mostrar los números").check();
  await expect(game.square(22)).toHaveText("22");
  await game.root.getByLabel("Notación de club").check();
  await expect(game.square(22)).toHaveText("11");
  await game.play("22-18");
  await expect(game.moveItems).toHaveText(["11–15"]);
  expect(await game.moves()).toEqual(["22-18"]);
});

test("moving straight ahead, onto a square that is not played, is refused with its reason", async ({
  game,
  page,
}) => {
  await game.play("22");
  const { x, y, width, height } = await game.square(22).boundingBox();
  await page.mouse.click(x + width / 2, y - height / 2);
  await expect(game.status).toContainText("no está permitido. Las piezas se mueven en diagonal");
});

test("a phone on its side shows the whole board", async ({ game, page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await expect(game.root.getByRole("grid")).toBeInViewport({ ratio: 1 });
});
