// What wasm-bindgen makes of src/bin/worker.rs.

export default function init(): Promise<unknown>;

export class Computer {
  constructor(ruleset: string, weights: Uint8Array);
  answer(request: Uint8Array): Uint8Array;
}
