import { readFileSync } from "node:fs";
import { Board, RULESETS, WORKED_EXAMPLE, expect, test } from "./support/fixtures.js";

test("the worked example is tried both ways and played on, and the saved game is untouched", async ({
  game,
  page,
}) => {
  await game.choose("Rival", "Un amigo");
  await game.play("21-17");
  const saved = await page.evaluate(() => ({ ...localStorage }));
  const example = await new Board(page.locator("damas-example")).ready();
  expect(await example.fen()).toBe(WORKED_EXAMPLE);
  await expect(example.root.locator("tbody tr")).toHaveText([
    /22×13.*un peón.*1.*No/,
    /22×15.*una dama.*1.*Sí/,
  ]);

  await example.play("22");
  expect(await example.squaresWith("[data-target]")).toEqual(["15"]);
  await example.play("13");
  await expect(example.status).toContainText("Ese movimiento no está permitido");
  await example.play("15");
  await expect(example.status).toContainText(/Te toca.*Las negras mueven/);

  await example.button("Probar con las reglas inglesas").click();
  expect(await example.fen()).toBe("W:W23,26,28,30,31,32:B2,3,4,7,K18,19");
  await expect(example.root).toContainText("puedes elegir entre 23×14 y 23×16");
  await example.play("23");
  expect(await example.squaresWith("[data-target]")).toEqual(["14", "16"]);
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(saved);
});

test("the examples follow the chosen ruleset", async ({ game, page }) => {
  await game.choose("Reglas", "Turcas");
  const example = new Board(page.locator("damas-example"));
  await expect(example.root.locator("[data-square]")).toHaveCount(64);
  const first = await example.fen();
  await example.root.getByRole("group").getByRole("button").last().click();
  await expect.poll(() => example.fen()).not.toBe(first);
});

test("a refusal leads to the example of its rule", async ({ embed }) => {
  const game = await embed('rules="italian" position="W:W22:BK18"');
  await game.play("22x13");
  await game.button("Ver un ejemplo de esta regla").click();
  await expect(game.root.getByRole("dialog").getByRole("table")).toContainText(
    "un peón no puede capturar una dama",
  );
  expect(await game.fen()).toBe("W:W22:BK18");
});

function firstProblem(rules) {
  const lines = readFileSync(`data/problems/${rules}.txt`, "utf8").split("\n");
  const [number, , fen, ...moves] = lines.find((line) => line.includes(" easy ")).split(" ");
  return { number, fen, moves };
}

async function solve(board, moves, enter) {
  for (const [ply, move] of moves.entries()) {
    if (ply % 2 === 0) await enter(board, move);
    else await expect(board.status).toContainText(/Te toca otra vez|Resuelto/);
  }
  await expect(board.status).toContainText("¡Resuelto!");
}

async function wrongMove(board, right) {
  for (const from of await board.squaresWith("[data-piece=w]")) {
    await board.play(from);
    const targets = await board.squaresWith("[data-target]");
    await board.page.keyboard.press("Escape");
    const wrong = targets.map((to) => `${from}-${to}`).find((move) => move !== right);
    if (wrong) return wrong;
  }
}

for (const [hand, enter, press] of [
  ["pointer", (board, move) => board.play(move), (control) => control.click()],
  ["keyboard", (board, move) => board.type(move), (control) => control.press("Enter")],
]) {
  test(`a problem is failed, refuted and then solved by ${hand}`, async ({ embed, page }) => {
    const { number, fen, moves } = firstProblem("spanish");
    const problem = await embed(`number="${number}"`, "damas-problem");
    await enter(problem, await wrongMove(problem, moves[0]));
    await expect(problem.status).toContainText(/no es la jugada que gana.*las negras responden/);
    await press(problem.button("Volver a intentarlo"));
    expect(await problem.fen()).toBe(fen);
    await press(problem.button("Pista"));
    await expect(problem.status).toContainText(`casilla ${moves[0].split("-")[0]}`);
    await expect(problem.square(moves[0].split("-")[0])).toHaveAttribute("aria-selected", "true");
    await problem.square(moves[0].split("-")[0]).press("Escape");
    await solve(problem, moves, enter);

    await page.reload();
    await expect(problem.root).toContainText(/Fácil 1\/\d+.*Resuelto/);
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([
      "damas::problems:spanish",
    ]);
  });
}

test("a solution that was shown does not count as solved", async ({ embed }) => {
  const { number, moves } = firstProblem("turkish");
  const problem = await embed(`rules="turkish" number="${number}"`, "damas-problem");
  await problem.button("Ver la solución").click();
  await expect(problem.status).toContainText(`Solución: 1. ${moves[0].replace("-", "–")}`);
  await expect(problem.root).toContainText("Fácil 0/");
});

test("the problem of the day changes with the date alone", async ({ embed, page }) => {
  const on = async (date) => {
    await page.clock.setFixedTime(date);
    return (await embed("", "damas-problem")).fen();
  };
  const morning = await on("2027-03-01T08:00");
  expect(await on("2027-03-01T23:00")).toBe(morning);
  expect(await on("2027-03-02T08:00")).not.toBe(morning);
});

test("an unknown problem number is named", async ({ page, site }) => {
  await page.goto(site.page('<damas-problem number="99999"></damas-problem>'));
  await expect(page.getByRole("status")).toContainText(
    "El atributo «number» no puede valer «99999»",
  );
});

test.describe("on the full page", () => {
  test.use({ serviceWorkers: "allow" });

  test("problems are not in the first load, and open offline in every ruleset", async ({
    game,
    page,
    site,
  }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(
      await page.evaluate(() =>
        performance
          .getEntriesByType("resource")
          .map(({ name }) => name)
          .join(),
      ),
    ).not.toContain("problems");
    site.intercept = (request) => request.socket.destroy();
    await page.getByRole("button", { name: "Resolver el problema del día" }).click();
    const problem = new Board(page.locator("damas-problem"));
    for (const rules of RULESETS) {
      const name = await game.root.locator(`option[value=${rules}]`).textContent();
      await game.choose("Reglas", name);
      await expect(problem.root).toContainText(`Damas ${name.toLowerCase()}`);
    }
  });
});
