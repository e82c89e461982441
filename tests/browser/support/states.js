import { Board, WORKED_EXAMPLE, expect, replaceWorker } from "./fixtures.js";

const GAME = "22-18.11-14.18x11.7x14.23-20.12-16.20-15.14-18.21x14.10x19.15-12.8x15.27-23";

async function linked({ page, site }, fields = `rules=spanish&moves=${GAME}`) {
  const game = await Board.open(page, `${site.url}#game=1&${fields}`);
  await expect(page).toHaveURL(site.url);
  return game;
}

async function tool(fixtures, name) {
  const game = await linked(fixtures);
  await game.unfold("Estudiar");
  await game.button(name).click();
  return game;
}

/** Each brings the page to one of the states that a visitor can meet. */
export const STATES = {
  async "first visit"({ page, site }) {
    await Board.open(page, site.url);
  },
  async "every drawer open"(fixtures) {
    const game = await linked(fixtures, "rules=international&moves=32-28.19-23.28x19");
    for (const drawer of ["Reglas de", "Estudiar", "Opciones"]) await game.unfold(drawer);
    await game.root.getByLabel("Mostrar los números").check();
    await game.button("Pista").click();
    await expect(game.status).toContainText("Pista:");
  },
  async refusal({ embed }) {
    await (await embed(`position="${WORKED_EXAMPLE}"`)).play("22x13");
  },
  async "mid-capture"({ embed }) {
    await (await embed('rules="turkish" position="W:WKa1,g2,h2:Ba4,d6,f7,Kg5"')).type("a1xa6");
  },
  async "game over"({ embed }) {
    await (await embed('position="W:W18:B7,14"')).play("18x11x4");
  },
  async "stepping back"(fixtures) {
    await (await linked(fixtures)).moveItems.nth(3).click();
  },
  async "engine failure"({ embed, site }) {
    replaceWorker(site, "throw 1");
    await expect((await embed('side="black"')).button("Reintentar")).toBeVisible();
  },
  async confirmation(fixtures) {
    await (await linked(fixtures)).button("Nueva partida").click();
  },
  async review(fixtures) {
    await expect(
      (await tool(fixtures, "Revisar la partida")).button("Cerrar la revisión"),
    ).toBeVisible();
  },
  async editor(fixtures) {
    await tool(fixtures, "Editar posición");
  },
  async import(fixtures) {
    const game = await tool(fixtures, "Importar PDN");
    await game.root
      .getByRole("textbox")
      .fill('[White "Ana"] 1. 22-18 11-14 2. 21-17 * [White "Luis"] 1. 22-18 *');
    await game.button("Leer el texto").click();
    await game.root.getByRole("button", { name: "Ana" }).click();
  },
  async share(fixtures) {
    await tool(fixtures, "Compartir o exportar");
  },
  async "example over a game"({ embed }) {
    const game = await embed('rules="italian" position="W:W22:BK18"');
    await game.play("22x13");
    await game.button("Ver un ejemplo de esta regla").click();
  },
  async problem({ embed }) {
    await embed('rules="international"', "damas-problem");
  },
  async "bad attribute"({ page, site }) {
    await page.goto(site.page('<damas-game rules="rusas"></damas-game>'));
    await expect(page.getByRole("status")).toBeVisible();
  },
};
