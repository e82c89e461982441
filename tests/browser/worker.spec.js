import { expect, replaceWorker, test } from "./support/fixtures.js";

const CRASH = 'postMessage("ready"); onmessage = () => { throw new Error("crash"); };';
const HANG = 'postMessage("ready"); onmessage = () => {};';

for (const file of ["computer.js", "worker_bg.wasm", "spanish.bin"]) {
  test(`without ${file} the visitor sees why, and can retry`, async ({ game, site }) => {
    site.intercept = (request, response) =>
      request.url.endsWith(file) && response.writeHead(404).end();
    await game.play("21-17");
    await expect(game.status).toContainText("No se ha podido cargar el motor de juego");
    site.intercept = () => false;
    await game.button("Reintentar").click();
    await expect(game.moveItems).toHaveCount(2);
  });
}

for (const [kind, script] of Object.entries({ crashes: CRASH, hangs: HANG })) {
  test(`a worker that ${kind} once is restarted`, async ({ game, site }) => {
    let served = 0;
    replaceWorker(site, script, () => (served += 1) === 1);
    await game.play("21-17");
    await expect(game.moveItems).toHaveCount(2);
    expect(served).toBe(2);
  });
}

test("a worker that keeps crashing is reported", async ({ game, site }) => {
  replaceWorker(site, CRASH);
  await game.play("21-17");
  await expect(game.status).toContainText("El ordenador ha fallado");
});

test("only the weights of the ruleset in play are loaded", async ({ embed, site }) => {
  const game = await embed('rules="english"');
  await expect(game.moveItems).toHaveCount(1);
  expect(site.requests.filter((path) => path.endsWith(".bin"))).toEqual([
    expect.stringMatching(/english.bin$/),
  ]);
});
