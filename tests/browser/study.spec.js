import { readFileSync } from "node:fs";
import { Board, expect, test } from "./support/fixtures.js";

const MOVES = ["22-18", "11-14", "18x11", "7x14"];
const CLUB_PDN = "1. 11-15 22-19 2. 15x22 26x19 *";
/** White's 23-19 gives up a man for nothing. */
const BLUNDER = 'level="friend" position="W:W23,25,26,29,30,31:B1,2,3,4,11,14"';

const HANDS = {
  pointer: { press: (control) => control.click(), move: (game, moves) => game.play(moves) },
  keyboard: { press: (control) => control.press("Enter"), move: (game, moves) => game.type(moves) },
};

for (const [hand, { press, move }] of Object.entries(HANDS)) {
  const tool = async (game, name) => {
    if (!(await game.button(name).isVisible()))
      await press(game.root.locator("summary", { hasText: "Estudiar" }));
    await press(game.button(name));
  };

  test.describe(`by ${hand}`, () => {
    test("stepping back changes nothing, and playing on can be undone", async ({ embed }) => {
      const game = await embed('level="friend"');
      await move(game, MOVES[0]);
      const afterFirst = await game.fen();
      await move(game, MOVES.slice(1).join(" "));
      await press(game.moveItems.first());
      expect([await game.fen(), await game.moves()]).toEqual([afterFirst, MOVES]);
      await move(game, "12-16");
      expect(await game.moves()).toEqual(["22-18", "12-16"]);
      await press(game.button("Deshacer"));
      expect(await game.moves()).toEqual(MOVES);
    });

    test("a hint is drawn and said", async ({ embed }) => {
      const game = await embed('rules="english" level="friend" position="W:WK27:B28"');
      await tool(game, "Pista");
      await expect(game.status).toContainText("Pista: mueve la dama de 27 a 32");
      await expect(game.root.locator(".arrow")).toBeVisible();
      await expect(game.root.getByRole("grid")).toBeInViewport();
      expect(await game.moves()).toEqual([]);
    });

    test("a review finds the mistake, plays its punishment and offers another try", async ({
      embed,
    }) => {
      const game = await embed(BLUNDER);
      await move(game, "23-19 14x23");
      await tool(game, "Revisar la partida");
      const review = game.root.getByRole("group", { name: "Revisión" });
      await expect(review).toContainText(/Jugada 1, blancas: 23–19 pierde un peón\. Era mejor/);
      await expect(review.getByRole("img")).toBeVisible();
      await press(review.locator("summary"));
      await expect(review).toContainText("de las negras");
      await press(game.button("Ver el castigo"));
      await expect(game.status).toContainText(/variante.*capturan un peón/);
      await press(game.button("Volver a intentarlo"));
      await move(game, "25-21");
      await expect(game.moveItems).toHaveCount(2);
      await press(game.button("Deshacer"));
      expect(await game.moves()).toEqual(["23-19", "14x23"]);
      await expect(review).toBeVisible();
    });

    test("the editor refuses an impossible position, and plays from a possible one", async ({
      game,
    }) => {
      await tool(game, "Editar posición");
      const editor = new Board(game.root.getByRole("dialog"));
      await press(editor.button("Vaciar"));
      await move(editor, "2 22");
      await press(editor.button("Jugar desde esta posición"));
      await expect(editor.status).toContainText(
        "El peón de la casilla 2 está en su fila de coronación",
      );
      await press(editor.button("Dama negra"));
      await move(editor, "2");
      await expect(editor.root.getByRole("textbox")).toHaveValue("W:W22:BK2");
      await press(editor.button("Jugar desde esta posición"));
      await expect.poll(() => game.fen()).toBe("W:W22:BK2");
    });

    test("a pasted game is imported, and exported by copy and by download", async ({
      game,
      page,
      context,
    }) => {
      await context.grantPermissions(["clipboard-read", "clipboard-write"]);
      await tool(game, "Importar PDN");
      await game.root.getByRole("textbox").fill(CLUB_PDN);
      await press(game.button("Leer el texto"));
      await expect.poll(() => game.moves()).toEqual(MOVES);

      await tool(game, "Compartir o exportar");
      await press(game.button("Copiar el PDN"));
      await expect(game.root.getByRole("dialog")).toContainText("PDN copiado");
      expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(CLUB_PDN);
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        press(game.root.getByRole("link")),
      ]);
      expect(readFileSync(await download.path(), "utf8")).toContain(CLUB_PDN);
    });

    test("a link from an embed opens on the full page, and asks before replacing a game", async ({
      embed,
      page,
      context,
      site,
    }) => {
      await context.grantPermissions(["clipboard-read", "clipboard-write"]);
      await (await embed('level="friend"')).play("24-20");
      const sender = await embed('level="friend" storage-key="other"');
      await move(sender, MOVES.join(" "));
      await tool(sender, "Compartir o exportar");
      await press(sender.button("Copiar el enlace"));
      await expect(sender.root.getByRole("dialog")).toContainText("Enlace copiado");
      const link = await page.evaluate(() => navigator.clipboard.readText());

      const game = await Board.open(page, link);
      await press(game.button("Conservar la mía"));
      expect(await game.moves()).toEqual(["24-20"]);
      await page.goto(link);
      await press(game.button("Sustituirla"));
      await expect.poll(() => game.moves()).toEqual(MOVES);
      expect(site.requests.join()).not.toContain("22-18");
    });
  });
}

async function opened(game, tool) {
  await game.unfold("Estudiar");
  await game.button(tool).click();
  return game.root.getByRole("dialog");
}

test("keys step through the game from the list and from the board", async ({ embed, page }) => {
  const game = await embed('level="friend"');
  await game.play(MOVES.join(" "));
  const current = game.root.locator("[data-move][aria-current]");
  await page.keyboard.press("PageUp");
  await expect(current).toHaveText("18×11");
  await current.press("ArrowLeft");
  await expect(current).toHaveText("11–14");
  await expect(current).toBeFocused();
  await page.keyboard.press("End");
  await expect(current).toHaveText("7×14");
});

test("a review can be cancelled", async ({ embed, page, site }) => {
  site.intercept = (request) => request.url.endsWith(".bin");
  const game = await embed('level="friend"');
  await game.play(MOVES.join(" "));
  await opened(game, "Revisar la partida");
  await expect(game.root.getByRole("progressbar")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(1);
  await game.button("Cancelar").click();
  await expect.poll(() => page.workers().length).toBe(0);
});

test("the editor's FEN follows the numbering on screen, and says so", async ({ game }) => {
  await game.unfold("Opciones");
  await game.root.getByLabel("Notación de club").check();
  const fen = (await opened(game, "Editar posición")).getByRole("textbox", {
    name: "numeración de club",
  });
  await fen.fill("W:W11:BK31");
  await fen.press("Enter");
  await expect.poll(() => game.fen()).toBe("W:W22:BK2");
});

test("one game of a Latin-1 file is picked, its text stays text, and a bad one opens in part", async ({
  game,
}) => {
  const text = `[White "<img src=x> Peña"]\r\n1. 22-18 11-14 2. 21-17 *\r\n\r\n[White "Otra"]\r\n${CLUB_PDN}`;
  const dialog = await opened(game, "Importar PDN");
  await dialog.locator("[type=file]").setInputFiles({
    name: "club.pdn",
    mimeType: "text/plain",
    buffer: Buffer.from(text, "latin1"),
  });
  await expect(dialog).toContainText(/Hay 2 partidas.*no se han podido leer/);
  await dialog.getByRole("button", { name: "<img src=x>" }).click();
  await expect(dialog).toContainText(/Partida 1, jugada 2.*Capturar es obligatorio/);
  await game.button("Abrir hasta ahí").click();
  await expect.poll(() => game.moves()).toEqual(["22-18", "11-14"]);
});

test("a dropped file of another ruleset switches to it", async ({ game, page }) => {
  const dialog = await opened(game, "Importar PDN");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['[GameType "20"] 1. 32-28 *'], "a.pdn"));
    return transfer;
  });
  await dialog.getByText("suéltalo aquí").dispatchEvent("drop", { dataTransfer });
  await expect(game.root.getByRole("combobox", { name: "Reglas" })).toHaveValue("international");
  expect(await game.moves()).toEqual(["32-28"]);
});

test("the move list, copied from the page, imports as the same game", async ({ embed }) => {
  const source = await embed('level="friend" storage-key="source"');
  await source.play(MOVES.join(" "));
  const copied = await source.root.getByRole("group", { name: "Jugadas" }).innerText();
  const game = await embed("");
  await (await opened(game, "Importar PDN")).getByRole("textbox").fill(copied);
  await game.button("Leer el texto").click();
  await expect.poll(() => game.moves()).toEqual(MOVES);
});

test("a link that was cut short opens as far as it goes", async ({ page, site }) => {
  const game = await Board.open(page, `${site.url}#game=1&rules=spanish&moves=22-18.11-1`);
  await game.button("Abrir hasta ahí").click();
  await expect.poll(() => game.moves()).toEqual(["22-18"]);
});

test("a click in a long list of games presses nothing in the game behind it", async ({ game }) => {
  const dialog = await opened(game, "Importar PDN");
  await dialog.getByRole("textbox").fill('[White "Ana"] 1. 22-13 *\n'.repeat(50));
  await game.button("Leer el texto").click();
  for (let number = 1; number <= 50; number += 1) {
    await game.button(`${number}. Ana – ?`).dispatchEvent("click");
    await expect(dialog).toContainText(`Partida ${number},`);
  }
  await expect(game.root.locator("[data-square]").first()).toHaveAttribute("data-square", "1");
});

test("on a phone an imported game comes into view, and the next game is against the computer again", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await (await opened(game, "Importar PDN")).getByRole("textbox").fill(CLUB_PDN);
  await game.button("Leer el texto").click();
  await expect(game.root.getByRole("grid")).toBeInViewport({ ratio: 1 });
  await game.button("Nueva partida").click();
  await game.button("Empezar de nuevo").click();
  await expect(game.root.getByRole("combobox", { name: "Rival" })).toHaveValue("medium");
});
