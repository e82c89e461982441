// The engine's thread, for the ruleset that it is named after. It posts "ready" once, then
// answers each request. An exception reaches the page as an `error` event.

import init, { Computer } from "./worker.js";

/** @type {() => Promise<Uint8Array>} */
async function fetchWeights() {
  const response = await fetch(new URL(`weights/${self.name}.bin`, import.meta.url));
  return new Uint8Array(await response.arrayBuffer());
}

async function start() {
  const [weights] = await Promise.all([fetchWeights(), init()]);
  const computer = new Computer(self.name, weights);
  self.onmessage = ({ data }) => self.postMessage(computer.answer(data));
  self.postMessage("ready");
}

start().catch(self.reportError);
