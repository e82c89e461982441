import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  { files: ["web/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["web/workers/*.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["*.js", "scripts/*.js"], languageOptions: { globals: globals.node } },
  // Tests and benchmarks run in Node and send functions to the page.
  {
    files: ["tests/**/*.js", "benches/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
