// The full page: the panels follow the game's ruleset, and it all works offline.

import "./damas.js";

const game = /** @type {HTMLElement} */ (document.querySelector("damas-game"));
const example = /** @type {HTMLElement} */ (document.querySelector("damas-example"));
const opener = /** @type {HTMLElement} */ (document.querySelector("#open-problems"));
const problem = document.createElement("damas-problem");

game.addEventListener("damas-rules", (event) => {
  const { rules } = /** @type {CustomEvent<{rules: string}>} */ (event).detail;
  for (const panel of [example, problem]) {
    if (rules !== (panel.getAttribute("rules") ?? "spanish")) panel.setAttribute("rules", rules);
  }
});

opener.hidden = false;
opener.addEventListener("click", () => {
  problem.tabIndex = -1;
  opener.replaceWith(problem);
  problem.focus();
});

// The service worker fetches every ruleset's data, so it waits until the board is playable.
game.addEventListener(
  "damas-rules",
  () => navigator.serviceWorker?.register("service-worker.js").catch(console.warn),
  { once: true },
);
